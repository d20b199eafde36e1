"""`Prepared` leans on the ORM's internals, so these show whether an upgrade of Django has broken it."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.forms import model_to_dict

from game.core.prepared import Prepared
from game.models import Game, Player
from game.play import games
from game.players import identity

NAMES = ["Ann", "100% 'sure'", "%s"]


@pytest.mark.django_db
def test_each_call_gives_the_rows_that_the_plain_query_does(django_assert_num_queries):
    def build(player, code):
        return Game.objects.select_related("deal").filter(player=player, kind="code", deal__code=code)

    prepared = Prepared(build)
    for name in NAMES:
        player = identity.create_guest(name)
        games.start_code(player, "3K0Q1M2J")
        [plain] = build(player.pk, "3K0Q1M2J")
        with django_assert_num_queries(1):
            [game] = prepared(player.pk, "3K0Q1M2J")
            assert (game.pk, game.deal.code) == (plain.pk, "3K0Q1M2J")
        assert model_to_dict(game) == model_to_dict(plain)
        assert prepared.first(player.pk, "' OR ''='") is None


@pytest.mark.django_db(transaction=True)
def test_threads_each_get_their_own_answer():
    ids = {name: identity.create_guest(name).pk for name in NAMES}
    prepared = Prepared(lambda name: Player.objects.filter(name=name).values_list("name", "pk"))

    def ask_often(name):
        try:
            return {row for _ in range(200) for row in prepared(name)}
        finally:
            connection.close()

    with ThreadPoolExecutor(len(NAMES)) as threads:
        assert list(threads.map(ask_often, NAMES)) == [{row} for row in ids.items()]


@pytest.mark.parametrize(
    "read",
    [bool, str, repr, "{:>4}".format, lambda name: name != "Ann", lambda name: name > "B", {"Ann": 1}.get],
)
def test_a_builder_that_reads_its_argument_is_refused(read):
    prepared = Prepared(lambda name: Player.objects.filter(name=name) if read(name) else Player.objects.all())
    with pytest.raises(TypeError, match="built once"):
        prepared("Ann")
