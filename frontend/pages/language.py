"""The gear's choice of language."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseForbidden
from django.urls import path
from django.utils.translation import get_language_from_request
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from game.core import origins


@csrf_exempt
@require_POST
def choose(request: HttpRequest, tag: str) -> HttpResponse:
    """Free play has no CSRF cookie, so the origin alone is checked. The browser's own language needs none."""
    own = f"{request.scheme}://{request.get_host()}"
    if not origins.is_own(request.headers.get("Origin", own), own):
        return HttpResponseForbidden()
    if (language := tag.lower()) not in dict(settings.LANGUAGES):
        raise Http404
    response, name = (
        HttpResponse(status=204, headers={"Content-Language": language}),
        settings.LANGUAGE_COOKIE_NAME,
    )
    request.COOKIES.pop(name, None)
    if language == get_language_from_request(request):
        response.delete_cookie(name)
    else:
        response.set_cookie(
            name,
            language,
            max_age=settings.SESSION_COOKIE_AGE,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    return response


urlpatterns = [path("language/<str:tag>/", choose)]
