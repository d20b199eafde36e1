import json
import re

import pytest
from django.template.loader import render_to_string

from frontend.assets import STATIC_DIR
from frontend.offline_files import pack
from frontend.templatetags.modules import imported_by


def release(client):
    first_line = client.get("/sw.js").content.decode().partition("\n")[0]
    return json.loads(first_line.removeprefix("self.release = ").removesuffix(";"))


@pytest.mark.django_db
def test_pages_kept_offline_are_the_same_for_everybody(client, admin_client):
    for page in release(client)["pages"]:
        visitor, member = client.get(page["url"]), admin_client.get(page["url"])
        assert (visitor.status_code, visitor.content) == (200, member.content), page
        assert not visitor.cookies
        assert not member.cookies


def test_every_script_and_style_is_kept_offline(client):
    sources = {path.relative_to(STATIC_DIR).as_posix() for path in STATIC_DIR.glob("*/*.*s")}
    assert {"pages/play.js", "styles/base.css"} <= sources <= {name for name, _, _ in json.loads(pack())}


def test_preloading_follows_static_imports_and_leaves_the_rest_for_later():
    modules = imported_by("pages/play.js")
    assert {"engine/sha256.js", "table/view.js", "lib/storage.js"} <= set(modules)
    assert not {"screen/advice.js", "session/session.js", "assist/assistant.js"} & set(modules)


def test_a_link_preview_has_an_absolute_image(client):
    assert re.search(
        r'og:image" content="http://testserver/static/\w+/icons/preview.png"', client.get("/play/").text
    )


@pytest.mark.parametrize("status", [400, 403, 404, 500])
def test_error_pages_need_no_request_and_lead_back_to_the_game(status):
    assert 'class="button primary" href="/play/"' in render_to_string(f"{status}.html")
