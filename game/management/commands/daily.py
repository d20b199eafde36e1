import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from game.core import clock
from game.deals import dailies, supply, time_zone
from game.engine.codes import DRAWS, format_code
from game.models import DailyDeal


class Command(BaseCommand):
    help = "Print today's sealed codes. Keep them to yourself: a code gives away every card."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            # Only a server changes the zone of a site that exists: this shell may lack the server's settings.
            if DailyDeal.objects.exists():
                time_zone.load()
            else:
                time_zone.adopt_setting()
            today = clock.today()
            supply.fill(supply.todays_needs)
            deals = {draw: dailies.daily_for(today, draw).deal for draw in DRAWS}
        except DatabaseError as error:
            raise CommandError(
                f"Cannot read the deals ({error}). Has `klondike migrate` been run?"
            ) from error
        if options["json"]:
            codes = {str(draw): deal.code for draw, deal in deals.items()}
            self.stdout.write(json.dumps({"date": today.isoformat(), **codes}))
            return
        for draw, deal in deals.items():
            self.stdout.write(f"{today}  draw {draw}  {format_code(deal.code)}  {deal.grade}")
