"""Places, the seal and rematches."""

import pytest
from rest_framework.test import APIClient

from game.core import limits
from game.models import Game, RaceResult
from game.players import moderation
from game.races import presence, standings
from tests.races.rooms import Room, refusal

# Seals open after a commit.
pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def room(clock):
    return Room("Ann", "Bo", "Cy").start(clock)


def test_places_go_by_the_clock_and_then_by_cards_home_at_the_time_limit(clock):
    room = Room("Ann", "Bo", "Cy", "Di", "Ed").start(clock)
    clock.advance(100)
    room.play("Di")
    clock.advance(20)
    for name, cards in (("Bo", 52), ("Ann", 3), ("Ed", 9), ("Cy", 3)):
        room.play(name, cards)
    clock.advance(limits.RACE_SECONDS - 121)
    assert room.read()["status"] == "running"
    assert room.table("place")[:3] == [("Di", 1), ("Bo", 2), ("Ed", None)]

    clock.advance(1)
    assert room.read()["status"] == "over"
    assert room.table("place", "home", "time_ms") == [
        ("Di", 1, 52, 100_000),
        ("Bo", 2, 52, 120_000),
        ("Ed", 3, 9, None),
        ("Ann", 4, 3, None),
        ("Cy", 4, 3, None),
    ]


def test_a_win_too_fast_for_a_person_is_reported_but_takes_no_place(room, clock):
    clock.advance(1)
    assert "faster than people" in room.play("Ann")["held_reason"]
    clock.advance(99)
    room.play("Bo")
    room.give_up("Cy")
    assert room.table("place", "time_ms", "held", "wins") == [
        ("Bo", 1, 100_000, False, 1),
        ("Ann", None, 1000, True, 0),
        ("Cy", 2, None, False, 0),
    ]


def test_a_result_that_the_operator_hid_takes_no_place(room, clock):
    for name in ("Ann", "Bo"):
        clock.advance(100)
        room.play(name)
    moderation.hide(Game.objects.get(pk=room.read("Ann")["game"]))
    assert room.table("place")[:2] == [("Bo", 1), ("Ann", None)]


@pytest.mark.parametrize("ending", ["win", "give up", "time limit"])
def test_the_code_and_replays_open_only_when_the_last_game_closes(room, clock, ending):
    clock.advance(100)
    room.play("Ann")
    room.give_up("Bo")
    game = Game.objects.get(pk=room.read("Ann")["game"])
    replay = f"/api/v1/games/{game.pk}/replay/"
    assert APIClient().get(replay).status_code == 404
    assert game.deal.code not in str([room.read("Ann"), room.client("Ann").get(replay).json()])
    assert str(game.pk) not in str(room.read("Cy"))

    if ending == "win":
        room.play("Cy")
    elif ending == "give up":
        room.give_up("Cy")
    else:
        clock.advance(limits.RACE_SECONDS)
    assert APIClient().get(replay).json()["code"] == game.deal.code
    race = room.read()
    assert (race["status"], race["code"], race["players"][0]["replay"]) == (
        "over",
        game.deal.code,
        str(game.pk),
    )


def test_a_rematch_brings_everybody_to_a_new_deal_and_keeps_the_tally(room, clock):
    codes, first = set(), room.url
    for winner in ("Bo", "Cy", "Bo"):
        clock.advance(100)
        room.play(winner)
        room.give_up("Ann", "Bo", "Cy")
        codes.add(room.read()["code"])
        again = room.post("Cy", "rematch")
        assert room.post("Ann", "rematch").json()["id"] == again.json()["id"]
        room.follow(again, clock)
    assert len(codes) == 3
    assert room.table("wins", "status") == [("Ann", 0, "playing"), ("Bo", 2, "playing"), ("Cy", 1, "playing")]
    assert APIClient().get(first).json()["rematch"] == room.id
    assert APIClient().get("/api/v1/rooms/", {"code": room.code}).json()["id"] == room.id


def test_a_rematch_waits_for_those_who_are_playing_but_not_for_those_who_are_away(room, clock):
    room.give_up("Ann", "Bo")
    assert refusal(room.post("Ann", "rematch")) == (409, "race_not_over")
    assert refusal(room.post("Stranger", "rematch")) == (403, "not_in_race")
    unfinished = room.read("Cy")
    presence.note_sockets([], [unfinished["you"]])
    clock.advance(10)
    assert room.read("Bo")["can_rematch"]
    assert len(room.post("Bo", "rematch").json()["players"]) == 3
    assert room.client("Cy").act({"id": unfinished["game"]}, 0, ["draw"]).status_code == 200


def test_once_there_is_a_winner_the_host_alone_need_not_wait(room, clock):
    clock.advance(100)
    room.play("Bo")
    room.give_up("Ann")
    assert refusal(room.post("Bo", "rematch")) == (409, "race_not_over")
    assert room.post("Ann", "rematch").json()["round"] == 2


def test_a_rematch_takes_in_a_late_arrival_and_leaves_out_somebody_who_left(room, clock):
    assert room.post("Late", "join-next").json()["next_up"] == ["Late"]
    seat = room.post("Bo", "leave").json()["you"]
    presence.note_sockets([], [seat])
    room.give_up("Ann", "Cy")
    assert room.table("wins") == [("Ann", 0), ("Bo", 0), ("Cy", 0)]
    room.follow(room.post("Late", "rematch"), clock)
    assert room.table() == [("Ann",), ("Cy",), ("Late",)]


def test_a_rematch_with_nobody_left_waits_for_players(room):
    room.post("Ann", "leave")
    room.post("Bo", "leave")
    room.give_up("Cy")
    race = room.post("Cy", "rematch").json()
    assert (race["status"], [player["host"] for player in race["players"]]) == ("waiting", [True])


def test_results_outlast_their_room(room, clock):
    clock.advance(100)
    room.play("Bo")
    clock.advance(limits.RACE_SECONDS + limits.ROOM_IDLE_SECONDS)
    assert room.table("place")[0] == ("Bo", 1)
    assert refusal(room.post("Bo", "rematch")) == (410, "room_expired")


def test_a_round_goes_to_whoever_wins_it_and_not_to_whoever_led_at_the_rematch(clock):
    room = Room("Ann", "Bo").start(clock)
    first_round = room.id
    presence.note_sockets([], [room.read("Bo")["you"]])
    clock.advance(10)
    room.play("Ann", 1)
    room.give_up("Ann")
    second_round = room.follow(room.post("Ann", "rematch"), clock).id
    assert room.table("wins") == [("Ann", 0), ("Bo", 0)]

    clock.advance(100)
    room.id = first_round
    room.play("Bo")
    assert room.table("place", "wins") == [("Bo", 1, 1), ("Ann", 2, 0)]
    room.id = second_round
    assert room.table("wins") == [("Ann", 0), ("Bo", 1)]


@pytest.mark.parametrize("is_over", [True, False])
def test_a_winner_who_deletes_their_data_keeps_the_others_behind(room, clock, is_over):
    clock.advance(100)
    room.play("Ann")
    room.play("Bo", 5)
    room.give_up(*(("Bo", "Cy") if is_over else ()))
    assert room.client("Ann").delete("/api/v1/me/").status_code == 204
    room.give_up("Bo", "Cy")
    assert room.table("place", "wins") == [("Removed player", 1, 0), ("Bo", 2, 0), ("Cy", 3, 0)]
    assert room.read()["players"][0]["replay"] is None


def test_a_race_with_no_card_home_has_no_places(room):
    room.give_up("Ann", "Bo", "Cy")
    assert room.table("place", "wins") == [("Ann", None, 0), ("Bo", None, 0), ("Cy", None, 0)]


def test_a_race_that_nobody_watches_is_settled_once_at_its_limit(room, clock):
    room.play("Bo", 2)
    standings.settle_overdue()
    assert not RaceResult.objects.exists()

    clock.advance(limits.RACE_SECONDS)
    standings.settle_overdue()
    stored = list(RaceResult.objects.order_by("seat_number").values_list("pk", "place", "home"))
    assert [row[1:] for row in stored] == [(2, 0), (1, 2), (2, 0)]
    standings.settle_overdue()
    assert room.table("place")[0] == ("Bo", 1)
    assert list(RaceResult.objects.order_by("seat_number").values_list("pk", "place", "home")) == stored


def test_a_move_that_was_ruled_in_time_cannot_change_a_settled_race(room, clock):
    game = room.read("Ann")["game"]
    clock.advance(limits.RACE_SECONDS)
    standings.settle_overdue()
    clock.advance(-1)
    assert refusal(room.client("Ann").act({"id": game}, 0, ["draw"])) == (409, "game_over")


def test_a_win_that_is_hidden_after_the_race_leaves_the_tally_and_moves_nobody(room, clock):
    clock.advance(100)
    room.play("Ann")
    room.play("Bo", 5)
    room.give_up("Bo", "Cy")
    moderation.hide(Game.objects.get(pk=room.read("Ann")["game"]))
    assert room.table("place", "wins") == [("Ann", None, 0), ("Bo", 2, 0), ("Cy", 3, 0)]
    room.follow(room.post("Bo", "rematch"), clock)
    assert room.table("wins") == [("Ann", 0), ("Bo", 0), ("Cy", 0)]
