"""The API's reference page: Swagger UI. The split view has no inline script, so the site's policy holds."""

from django.urls import path, re_path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularSwaggerSplitView

api_docs = SpectacularSwaggerSplitView.as_view(url_name="api-schema", template_name="frontend/api-docs.html")

urlpatterns = [
    path("api/v1/docs/", api_docs, name="api-docs"),
    re_path(r"^api/(?:v1/|docs/)?$", RedirectView.as_view(pattern_name="api-docs")),
]
