"""Free play and the how-to-play page."""

from django.urls import path

from frontend.pages.public import OfflinePage, public_page

urlpatterns = [
    path("play/", public_page("frontend/play.html"), name="play"),
    path("how-to-play/", public_page("frontend/how-to-play.html"), name="how-to-play"),
]
OFFLINE_PAGES = [OfflinePage("/play/"), OfflinePage("/how-to-play/")]
