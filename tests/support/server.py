"""A real Daphne process with its own data."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from uuid import UUID

import httpx
import psycopg

from tests.support.chromium import LAN_HOST
from tests.support.clock import SharedClock
from tests.support.environment import site_environment
from tests.support.processes import ROOT, Service, wait_until

NEW_ACCOUNTS = """
import secrets
from django.db import transaction
from game.players.identity import issue_token
from tests.support.boards import account
with transaction.atomic():
    for _ in range({count}):
        print(issue_token(account("player " + secrets.token_hex(5))))
"""


class Server(Service):
    """Keyword arguments are environment settings. Servers given one folder share its data and its clock."""

    def __init__(self, folder, **settings):
        super().__init__(folder)
        self.data_dir = Path(self.folder, "data")
        self.settings = {"KLONDIKE_DATA_DIR": self.data_dir, "KLONDIKE_RATE_LIMITS": "off", **settings}
        self.clock = SharedClock(self.folder / "clock")
        self.url = f"http://127.0.0.1:{self.port}"
        self.ws_url = f"ws://127.0.0.1:{self.port}"
        self.lan_url = f"http://{LAN_HOST}:{self.port}"

    def command(self):
        return self.klondike("serve", "--port", self.port)

    def start(self):
        self.popen_options = self.process_options()
        return super().start()

    def twin(self, **settings):
        """Another process for the same site, not yet started."""
        return Server(self.folder, **self.settings | settings)

    def run(self, *arguments, check=True, **options):
        """Run a `klondike` subcommand on this site."""
        options = {"capture_output": True, "text": True, "timeout": 120, **self.process_options(), **options}
        result = subprocess.run(self.klondike(*arguments), **options)
        assert not check or result.returncode == 0, result.stderr
        return result

    def shell(self, source):
        """Run Python inside the site, and return what it prints."""
        return self.run("shell", "--verbosity=0", "--command", source).stdout.strip()

    def sql(self, statement, parameters=()):
        """Run one statement, with %s placeholders, on the site's database."""
        if url := self.settings.get("DATABASE_URL"):
            connection = psycopg.connect(url, autocommit=True)
        else:
            connection = sqlite3.connect(self.data_dir / "klondike.sqlite3", timeout=20, isolation_level=None)
            statement = statement.replace("%s", "?")
        with closing(connection):
            cursor = connection.execute(statement, parameters)
            return cursor.fetchall() if cursor.description else []

    def api(self, token=None):
        """An HTTP client whose relative addresses start at /api/v1/."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        # Nothing is kept alive, so the client needs no closing and outlives a restart.
        limits = httpx.Limits(max_keepalive_connections=0)
        return httpx.Client(
            base_url=f"{self.url}/api/v1/",
            headers=headers,
            timeout=30,
            limits=limits,
            trust_env=False,
            verify=False,
        )

    def get(self, path, **options):
        return self.api().get(self.url + path, **options)

    def guest(self, **body):
        """An API client for a new guest; its `player` is the server's answer, token included."""
        player = self.api().post("players/", json=body).raise_for_status().json()
        client = self.api(player["token"])
        client.player = player
        return client

    def account_tokens(self, count):
        """Tokens of new accounts, which are made without the cost of a password."""
        return self.shell(NEW_ACCOUNTS.format(count=count)).split()

    def submit(self, client, path, **form):
        """Open a page and send its form, which must be accepted."""
        client.get(self.url + path)
        response = client.post(
            self.url + path, data=form, headers={"X-CSRFToken": client.cookies["csrftoken"]}
        )
        assert response.status_code == 302, response.text
        client.headers["X-CSRFToken"] = client.cookies["csrftoken"]

    def sign_up(self, name, password="seven of hearts", **form):
        """An API client that holds the cookies of a new account, as a browser would."""
        client = self.api()
        self.submit(
            client, "/accounts/signup/", username=name, password1=password, password2=password, **form
        )
        return client

    def daily_code(self, draw=1):
        """Today's, by the server's clock."""
        query = (
            "SELECT code FROM game_deal JOIN game_dailydeal daily ON daily.deal_id = game_deal.id "
            "WHERE daily.date = %s AND daily.draw = %s"
        )
        today = self.clock.now().date().isoformat()
        return wait_until(lambda: self.sql(query, (today, draw)), "today's deal")[0][0]

    def winning_line(self, draw=1, code=None):
        """The actions that win today's deal, or the stocked deal with this code."""
        [(line,)] = self.sql("SELECT line FROM game_deal WHERE code = %s", (code or self.daily_code(draw),))
        return line.split()

    def code_of(self, game_id):
        """A game's code, sealed or not."""
        query = (
            "SELECT code FROM game_deal JOIN game_game game ON game.deal_id = game_deal.id WHERE game.id = %s"
        )
        return self.sql(query, (UUID(str(game_id)).hex,))[0][0]

    def win_daily(self, player, draw=1, seconds=120):
        """Have a client from `guest()` win today's deal in about this time, and return the game's id."""
        game = player.post("games/", json={"daily": draw}).raise_for_status().json()
        self.clock.advance(seconds)
        line = self.winning_line(code=self.code_of(game["id"]))
        for seq in range(0, len(line), 100):
            batch = {"seq": seq, "actions": line[seq : seq + 100]}
            player.post(f"games/{game['id']}/actions/", json=batch).raise_for_status()
        return game["id"]

    def klondike(self, *arguments):
        return [sys.executable, "-m", "tests.support.launcher", self.clock.path, *map(str, arguments)]

    def process_options(self):
        return {"cwd": ROOT, "env": site_environment(**self.settings)}
