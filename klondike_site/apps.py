from django.apps import AppConfig
from django.core import checks

from game.signals import housekeeping
from klondike_site.operations.checks import check_public_site


class SiteConfig(AppConfig):
    name = "klondike_site"

    def ready(self) -> None:
        from game import cleanup  # Models cannot be imported any earlier.

        checks.register(check_public_site, checks.Tags.security, deploy=True)
        housekeeping.connect(cleanup.on_housekeeping)
