"""The REST API and its OpenAPI schema."""

from klondike_site.settings import security

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["game.players.authentication.PlayerAuthentication"],
    "DEFAULT_PARSER_CLASSES": ["game.core.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "klondike_site.errors.api_exception_handler",
    "NUM_PROXIES": security.TRUSTED_PROXIES,
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
    "URL_FORMAT_OVERRIDE": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Klondike",
    "DESCRIPTION": "Daily challenges, shared deals and races, with every move checked by the server.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    # Choices are short enough to stand where they are used.
    "POSTPROCESSING_HOOKS": [],
}
