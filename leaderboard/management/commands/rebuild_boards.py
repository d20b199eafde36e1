from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from leaderboard.boards.entries import rebuild_boards


class Command(BaseCommand):
    help = "Recompute every leaderboard from the games. Wins wait while a board is counted."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--check", action="store_true", help="change nothing; fail if a row is wrong")

    def handle(self, *args: Any, **options: Any) -> None:
        wrong = rebuild_boards(repair=not options["check"])
        if wrong and options["check"]:
            raise CommandError(f"Rows that do not match the games: {wrong}. Run this without --check.")
        self.stdout.write(f"Rows repaired: {wrong}." if wrong else "The boards match the games.")
