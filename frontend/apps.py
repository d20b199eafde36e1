from django.apps import AppConfig

from frontend.catalogues import compile_for_django


class FrontendConfig(AppConfig):
    name = "frontend"

    def ready(self) -> None:
        compile_for_django()
