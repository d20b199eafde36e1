"""Links that leave the site, as text and as QR codes."""

from io import BytesIO

import segno
from django.conf import settings
from django.http import HttpRequest


def origin_of(request: HttpRequest) -> str:
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"


def qr_svg(link: str) -> bytes:
    picture = BytesIO()
    segno.make_qr(link, error="l").save(picture, kind="svg", omitsize=True, dark="#10221a", light="#fff")
    return picture.getvalue()
