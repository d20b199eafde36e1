from django.apps import AppConfig


class GameConfig(AppConfig):
    name = "game"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from game.players import accounts  # noqa: F401 (connects their signal receivers)
        from game.races import receivers  # noqa: F401 (connects their signal receivers)
        from game.ratings import ratings  # noqa: F401 (connects their signal receivers)
