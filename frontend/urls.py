from frontend.pages import api_docs, daily, installable, online, play, races, review

urlpatterns = [
    *play.urlpatterns,
    *daily.urlpatterns,
    *online.urlpatterns,
    *races.urlpatterns,
    *review.urlpatterns,
    *installable.urlpatterns,
    *api_docs.urlpatterns,
]
