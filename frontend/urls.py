from frontend.pages import about, api_docs, daily, installable, language, online, play, races, review

urlpatterns = [
    *play.urlpatterns,
    *daily.urlpatterns,
    *online.urlpatterns,
    *races.urlpatterns,
    *review.urlpatterns,
    *installable.urlpatterns,
    *about.urlpatterns,
    *language.urlpatterns,
    *api_docs.urlpatterns,
]
