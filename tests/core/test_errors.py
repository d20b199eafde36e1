import pytest

from game.core import limits
from tests.support.inside import Program, refusal

pytestmark = [pytest.mark.django_db, pytest.mark.one_stack]


@pytest.mark.parametrize(
    ("body", "expected", "cause"),
    [
        (b"{", (400, "bad_json"), "not valid JSON"),
        (b'{"daily": NaN}', (400, "bad_json"), "NaN"),
        (b"\xff\xfe", (400, "bad_json"), "UTF-8"),
        (b"[" * 100_000, (400, "bad_json"), "nested"),
        (b'{"a":' + b"[" * 16 + b"]" * 16 + b"}", (400, "bad_json"), "nested"),
        (b'{"daily":' + b"9" * 5000 + b"}", (400, "bad_json"), "not valid JSON"),
        (b" " * (limits.BODY_BYTES + 1), (413, "too_large"), str(limits.BODY_BYTES)),
        (b"[]", (400, "bad_request"), "object"),
        (b"{}", (400, "bad_request"), "either"),
        (b'{"daily": 1, "code": "3K0Q1M2J"}', (400, "bad_request"), "either"),
        (b'{"daily": 2}', (400, "bad_request"), "daily: The draw is 1 or 3"),
        (b'{"daily": true}', (400, "bad_request"), "daily"),
        (b'{"daily": 1, "restart": "no"}', (400, "bad_request"), "restart"),
        (b'{"code": 5}', (400, "bad_code"), "text"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_body_is_refused_with_its_cause(body, expected, cause):
    response = Program().post("/api/v1/games/", body, content_type="application/json")
    assert refusal(response) == expected
    assert cause in response.json()["error"]["message"]


def test_every_kind_of_failure_has_the_one_shape():
    program = Program()
    assert refusal(program.get("/api/v1/nothing/")) == (404, "not_found")
    assert refusal(program.get("/api/v1/games/not-an-id/")) == (404, "not_found")
    assert refusal(program.put("/api/v1/games/")) == (405, "method_not_allowed")
    assert refusal(program.post("/api/v1/games/", "a", content_type="text/plain"))[0] == 415
    assert refusal(program.get("/api/v1/daily/?date=soon")) == (400, "bad_request")
