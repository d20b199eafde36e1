"""Health, readiness and metrics.

They answer ahead of the host check and the HTTPS redirect: monitors call each process by its own address.
"""

from collections.abc import Callable

from django.conf import settings
from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.utils.deprecation import MiddlewareMixin
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from redis import Redis, RedisError


def database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return False
    return True


def redis_fault() -> str | None:
    try:
        with Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1) as client:
            client.ping()
    except (RedisError, ValueError) as error:
        return str(error)
    return None


def health(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "ok"})


def readiness(request: HttpRequest) -> HttpResponse:
    """Moves go on without Redis, so its loss is reported but takes no process out of service."""
    ready = database_answers()
    report = {"status": "ok" if ready else "unavailable", "database": "ok" if ready else "down"}
    if settings.REDIS_URL:
        report["redis"] = "down" if redis_fault() else "ok"
    return JsonResponse(report, status=200 if ready else 503)


def metrics(request: HttpRequest) -> HttpResponse | None:
    """Without the token, the request goes on to the ordinary 404."""
    offered = request.headers.get("Authorization", "")
    if settings.METRICS_TOKEN and constant_time_compare(offered, f"Bearer {settings.METRICS_TOKEN}"):
        return HttpResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)
    return None


PROBES: dict[str, Callable[[HttpRequest], HttpResponse | None]] = {
    "/healthz": health,
    "/readyz": readiness,
    "/metrics": metrics,
}


class ProbeMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        probe = PROBES.get(request.path.removesuffix("/"))
        response = probe(request) if probe else None
        if response:
            response["Cache-Control"] = "no-store"
        return response
