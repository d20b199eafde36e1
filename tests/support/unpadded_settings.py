"""The site without the random padding of compressed answers, so that two visits' sizes can be compared."""

from django.middleware.gzip import GZipMiddleware

from klondike_site.settings import *  # noqa: F403

GZipMiddleware.max_random_bytes = 0
