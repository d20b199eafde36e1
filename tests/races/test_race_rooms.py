"""Rooms over REST: joining, the host, the start and expiry."""

from datetime import datetime
from uuid import uuid4

import pytest
from django.contrib.auth.models import User
from rest_framework.test import APIClient

from game.core import limits, live
from game.models import Game, Player
from game.players import accounts, identity
from game.races import presence, receivers
from tests.races.rooms import Room, refusal
from tests.support.inside import Program

pytestmark = pytest.mark.usefixtures("db", "clock")


def host_of(room):
    return [player["name"] for player in room.read()["players"] if player["host"]]


def test_a_new_room_waits_with_its_maker_as_host():
    room = Room("Ann", "Bo", draw=3)
    race = room.read("Bo")
    assert (race["draw"], race["status"], race["starts_at"], race["game"]) == (3, "waiting", None, None)
    assert [(p["name"], p["home"], p["time_ms"], p["guest"]) for p in race["players"]] == [
        ("Ann", 0, None, True),
        ("Bo", 0, None, True),
    ]
    assert host_of(room) == ["Ann"]
    assert race["you"] == race["players"][1]["seat"]


@pytest.mark.parametrize("draw", [2, "3", True, None])
def test_a_room_needs_a_real_draw(draw):
    assert refusal(Program().post("/api/v1/races/", {"draw": draw})) == (400, "bad_request")


def test_joining_twice_takes_one_seat():
    room = Room("Ann", "Bo")
    assert len(room.post("Bo", "join").json()["players"]) == 2


def test_only_the_host_starts_and_not_alone():
    room = Room("Ann")
    assert refusal(room.post("Ann", "start")) == (409, "too_few_players")
    room.post("Bo", "join")
    assert refusal(room.post("Bo", "start")) == (403, "not_host")
    assert refusal(room.post("Stranger", "start")) == (403, "not_host")
    assert room.read()["status"] == "waiting"


def test_nothing_of_the_deal_is_sent_before_the_countdown_ends(clock):
    room = Room("Ann", "Bo")
    race = room.post("Ann", "start").json()
    countdown = (datetime.fromisoformat(race["starts_at"]) - clock.moment).total_seconds()
    assert (race["status"], race["game"]) == ("running", None)
    assert 0 < countdown <= 10

    clock.advance(countdown - 0.01)
    game = Game.objects.get(player=room.client("Ann").player)
    assert room.post("Ann", "start").json()["starts_at"] == race["starts_at"]
    assert str(game.pk) not in str(room.read("Ann"))
    assert room.client("Ann").get(f"/api/v1/games/{game.pk}/").status_code == 404
    assert room.client("Ann").act({"id": game.pk}, 0, ["draw"]).status_code == 404

    clock.advance(0.01)
    ann, bo = (
        room.client(name).get(f"/api/v1/games/{room.read(name)['game']}/").json() for name in ("Ann", "Bo")
    )
    assert ann["id"] != bo["id"]
    assert ann["table"] == bo["table"]
    assert (ann["kind"], ann["code"], len(ann["seen"]), ann["elapsed_ms"]) == ("race", None, 7, 0)


def test_a_late_arrival_is_told_so_and_can_watch(clock):
    room = Room("Ann", "Bo").start(clock)
    assert refusal(room.post("Late", "join")) == (409, "room_started")
    race = room.read("Late")
    assert (race["game"], race["you"], len(race["players"])) == (None, None, 2)
    assert room.post("Bo", "join").json()["game"] == room.read("Bo")["game"]


def test_a_full_room_says_so_until_somebody_leaves():
    room = Room(*(f"Pupil {number}" for number in range(20)))
    assert refusal(room.post("Extra", "join")) == (409, "room_full")
    room.post("Pupil 7", "leave")
    assert len(room.post("Extra", "join").json()["players"]) == 20


def test_an_idle_room_expires_and_a_join_keeps_it_open(clock):
    room = Room("Ann")
    clock.advance(limits.ROOM_IDLE_SECONDS - 1)
    assert room.post("Bo", "join").status_code == 200
    clock.advance(limits.ROOM_IDLE_SECONDS - 1)
    assert room.read()["status"] == "waiting"
    clock.advance(1)
    answers = [room.post("Cy", "join"), room.post("Ann", "start"), APIClient().get(room.url), find(room.code)]
    assert [refusal(answer) for answer in answers] == [(410, "room_expired")] * 4


def test_an_unknown_room_says_so():
    answer = Program().post(f"/api/v1/races/{uuid4()}/join/")
    assert refusal(answer) == (404, "not_found")
    assert "no such room" in answer.json()["error"]["message"]


def find(text):
    return APIClient().get("/api/v1/rooms/", {"code": text})


@pytest.mark.parametrize(
    "typed",
    [
        "bsz gkm",
        " BSZ–GKM\u200b",
        "852-6KM",
        "ｂｓｚｇｋｍ",
        "https://cards.example/r/bsz-gkm/",
        "Race me at Klondike! Room BSZ-GKM.",
        "Race me! https://cards.example/r/{id}/",
    ],
)
def test_a_room_is_found_however_its_code_was_typed(monkeypatch, typed):
    monkeypatch.setattr("game.races.rooms.new_room_code", lambda: "BSZGKM")
    room = Room("Ann")
    assert find(typed.format(id=room.id)).json()["id"] == room.id


def test_a_mistyped_room_code_is_named():
    assert refusal(find("BCD-FG")) == (400, "bad_room_code")
    assert refusal(find("BCD-FGH")) == (404, "not_found")


def test_two_rooms_never_share_a_code(monkeypatch):
    monkeypatch.setattr("game.races.rooms.new_room_code", iter(["BBBBBB", "BBBBBB", "CCCCCC"]).__next__)
    assert [Room("Ann").code, Room("Bo").code] == ["BBBBBB", "CCCCCC"]


def test_the_next_player_takes_over_from_a_host_who_leaves():
    room = Room("Ann", "Bo", "Cy")
    room.post("Ann", "leave")
    assert refusal(room.post("Cy", "start")) == (403, "not_host")
    assert room.post("Bo", "start").json()["status"] == "running"


def test_a_host_keeps_the_role_through_a_reload_and_gets_it_back_after_an_absence(clock):
    room = Room("Ann", "Bo")
    seat = room.read("Ann")["you"]
    presence.note_sockets([], [seat])
    clock.advance(3)
    assert host_of(room) == ["Ann"]
    clock.advance(3)
    assert host_of(room) == ["Bo"]
    presence.note_sockets([seat], [])
    assert host_of(room) == ["Ann"]


def test_a_host_who_closed_their_socket_can_still_start_over_rest(clock):
    room = Room("Ann", "Bo")
    presence.note_sockets([], [room.read("Ann")["you"]])
    clock.advance(60)
    assert room.post("Ann", "start").json()["status"] == "running"


def test_a_program_with_no_socket_stays_host_until_it_has_long_been_silent(clock):
    room = Room("Ann", "Bo")
    clock.advance(240)
    room.read("Bo")
    assert host_of(room) == ["Ann"]
    clock.advance(120)
    assert host_of(room) == ["Bo"]


@pytest.mark.parametrize("has_started", [False, True])
def test_a_guest_who_logs_in_keeps_the_seat(clock, has_started):
    room = Room("Ann", "Bo")
    if has_started:
        room.start(clock)
    before = room.read("Ann")
    user = User.objects.create_user("Annika")
    accounts.player_for_user(user)
    account = Program(accounts.adopt(room.client("Ann").player, user))
    after = account.get(room.url).json()
    assert (after["you"], after["game"]) == (before["you"], before["game"])
    assert [(p["name"], p["guest"], p["host"]) for p in after["players"]] == [
        ("Annika", False, True),
        ("Bo", True, False),
    ]


@pytest.mark.parametrize(("has_started", "seats"), [(False, 1), (True, 2)])
def test_a_login_to_an_account_in_the_same_room_loses_no_game(clock, has_started, seats):
    room = Room("Ann", "Bo")
    user = User.objects.create_user("Boris")
    accounts.adopt(room.client("Bo").player, user)
    if has_started:
        room.start(clock)
    accounts.adopt(room.client("Ann").player, user)
    assert [player["name"] for player in room.read("Bo")["players"]] == ["Boris"] * seats


def test_a_deleted_host_breaks_nothing(clock):
    room = Room("Ann", "Bo", "Cy").start(clock)
    room.client("Ann").player.delete()
    assert host_of(room) == ["Bo"]
    Player.objects.all().delete()
    assert (room.read()["status"], room.read()["players"]) == ("over", [])


def test_rooms_are_rate_limited_for_each_player(rate_limits, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", limits.Rate("rooms", 2, 10**10, shared=False))
    keen = Program()
    answers = [keen.post("/api/v1/races/", {"draw": 1}) for _ in range(3)]
    assert [answer.status_code for answer in answers] == [201, 201, 429]
    assert answers[-1]["Retry-After"]
    assert Program().post("/api/v1/races/", {"draw": 1}).status_code == 201


def test_a_rename_is_announced_in_the_players_latest_rooms_only(monkeypatch):
    ann, topics = Room("Ann").client("Ann"), []
    rooms = [ann.post("/api/v1/races/", {"draw": 1}).json()["id"] for _ in range(3)]
    monkeypatch.setattr(receivers, "_ROOMS_TOLD", 2)
    monkeypatch.setattr(live, "publish_on_commit", topics.append)
    identity.rename(ann.player, "Anna")
    assert {topic for topic in topics if topic.startswith("race.")} == {f"race.{id}" for id in rooms[1:]}
