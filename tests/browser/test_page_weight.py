import pytest
from django.conf import settings

from benchmarks.page import PROBE, first_visit


@pytest.fixture(scope="module")
def server(stack, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with stack.prepared(folder, DJANGO_SETTINGS_MODULE="tests.support.unpadded_settings") as server:
        yield server


def weight(new_page, address, language):
    page = new_page("phone", locale=language)
    page.add_init_script(PROBE)
    by_folder, _, _ = first_visit(page, address)
    page.close()
    return by_folder.total()


@pytest.mark.parametrize("address", ["/", "/play/"])
def test_a_first_visit_is_playable_within_70_kb(server, new_page, address):
    assert 30_000 < weight(new_page, address, "en-US") <= 70_000


def test_another_language_adds_at_most_10_kb(server, new_page):
    english = weight(new_page, "/", "en-US")
    added = {language: weight(new_page, "/", language) - english for language in settings.CATALOGUES}
    assert {language: size for language, size in added.items() if not 3_000 < size <= 10_000} == {}
