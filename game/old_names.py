"""Keeps the Python names of earlier releases importable. The project's own code uses only the new ones."""

import sys
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# A module goes to its new path. A name, written after a colon, is listed under its module's new path.
OLD_NAMES = {
    "game.api.authentication": "game.players.authentication",
    "game.api.dailies": "game.daily.api",
    "game.api.deals": "game.deals.api",
    "game.api.fields": "game.core.fields",
    "game.api.games": "game.play.api",
    "game.api.parsers": "game.core.parsers",
    "game.api.players": "game.players.api",
    "game.api.races": "game.races.api",
    "game.api.reviews": "game.reviews.api",
    "game.api.shapes": "game.core.shapes",
    "game.metrics": "game.core.metrics",
    "game.services.accounts": "game.players.accounts",
    "game.services.cleanup": "game.cleanup",
    "game.services.clock": "game.core.clock",
    "game.services.dailies": "game.deals.dailies",
    "game.services.deals": "game.deals.catalog",
    "game.services.games": "game.play.games",
    "game.services.group_commit": "game.play.group_commit",
    "game.services.inputs": "game.core.inputs",
    "game.services.limits": "game.core.limits",
    "game.services.live": "game.core.live",
    "game.services.log": "game.play.action_log",
    "game.services.moderation": "game.players.moderation",
    "game.services.names": "game.players.names",
    "game.services.payloads": "game.play.payloads",
    "game.services.play": "game.play.moves",
    "game.services.players": "game.players.identity",
    "game.services.prepared": "game.core.prepared",
    "game.services.race_codes": "game.races.room_codes",
    "game.services.race_events": "game.races.receivers",
    "game.services.race_payloads": "game.races.payloads",
    "game.services.race_presence": "game.races.presence",
    "game.services.race_standings": "game.races.standings",
    "game.services.races": "game.races.rooms",
    "game.services.referee": "game.play.referee",
    "game.services.refusals": "game.core.refusals",
    "game.services.results": "game.play.results",
    "game.services.review_pool": "game.reviews.pool",
    "game.services.reviews": "game.reviews.service",
    "game.services.supply": "game.deals.supply",
    "game.services.threads": "game.core.threads",
    "game.services.upkeep": "game.upkeep",
    "game.sockets.games": "game.play.socket",
    "game.sockets.identity": "game.sockets.handshake",
    "game.sockets.races": "game.races.socket",
    "game.sockets.routes": "game.routing",
    "game.solver.brisk": "game.solver.beam",
    "game.solver.rehearsal": "game.solver.simulator",
    "game.workers": "game.core.workers",
    "klondike_site.backups": "klondike_site.operations.backups",
    "klondike_site.checks": "klondike_site.operations.checks",
    "klondike_site.locks": "klondike_site.operations.locks",
    "klondike_site.probes": "klondike_site.operations.probes",
    "klondike_site.releases": "klondike_site.operations.releases",
    "klondike_site.server": "klondike_site.serving.server",
    "klondike_site.startup": "klondike_site.operations.startup",
    "klondike_site.static": "klondike_site.serving.static",
    "leaderboard.addresses": "leaderboard.boards.addresses",
    "leaderboard.api.boards": "leaderboard.boards.api",
    "leaderboard.api.progress": "leaderboard.progress.api",
    "leaderboard.api.queries": "leaderboard.boards.queries",
    "leaderboard.pages.boards": "leaderboard.boards.pages",
    "leaderboard.pages.players": "leaderboard.progress.pages",
    "leaderboard.pages.problems": "leaderboard.problems",
    "leaderboard.services.archive": "leaderboard.progress.archive",
    "leaderboard.services.boards": "leaderboard.boards.boards",
    "leaderboard.services.history": "leaderboard.progress.past_games",
    "leaderboard.services.personal_data": "leaderboard.progress.personal_data",
    "leaderboard.services.ranks": "leaderboard.boards.ranks",
    "leaderboard.services.records": "leaderboard.progress.records",
    "leaderboard.services.rules": "leaderboard.boards.scoring",
    "leaderboard.services.spread": "leaderboard.boards.spread",
    "leaderboard.services.standings": "leaderboard.boards.entries",
    "leaderboard.services.streaks": "leaderboard.progress.streaks",
    "leaderboard.services.tallies": "leaderboard.boards.tallies",
    "leaderboard.sockets": "leaderboard.boards.socket",
    "game.core.refusals:Refusal.last_body": "game.core.refusals:Refusal.body_dropping_game",
    "game.core.workers:settle_in": "game.core.workers:init_worker",
    "game.engine.history:standing": "game.engine.history:kept_moves",
    "game.players.accounts:seat_guest": "game.players.accounts:start_guest_session",
    "game.races.standings:Standings.tally": "game.races.standings:Standings.rounds_won",
    "game.solver.beam:brisk_plan": "game.solver.beam:beam_plan",
    "game.solver.masks:SEAT": "game.solver.masks:COVERED",
    "game.solver.masks:seated_by": "game.solver.masks:placeable_on",
    "game.solver.simulator:Rehearsal": "game.solver.simulator:Simulator",
    "game.solver.verdicts:Inquiry": "game.solver.verdicts:Prover",
    "game.solver.verdicts:Prover.pursue": "game.solver.verdicts:Prover.run",
    "leaderboard.boards.pages:archive_page": "leaderboard.progress.archive_page:archive_page",
    "leaderboard.boards.ranks:standing": "leaderboard.boards.ranks:own_place",
}
_OLD_PACKAGES = {"game.api", "game.services", "leaderboard.api", "leaderboard.pages", "leaderboard.services"}
_WITH_OLD_NAMES = {old.partition(":")[0] for old in OLD_NAMES if ":" in old}


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Any, target: ModuleType | None = None) -> ModuleSpec | None:
        if name in OLD_NAMES or name in _OLD_PACKAGES:
            return ModuleSpec(name, _AliasLoader(), is_package=name in _OLD_PACKAGES)
        if name in _WITH_OLD_NAMES and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _OldNamesLoader(name, spec.origin)
            return spec
        return None


class _AliasLoader(Loader):
    """Both paths give one module object, so its state and any patch to it are shared."""

    def exec_module(self, module: ModuleType) -> None:
        if new_path := OLD_NAMES.get(module.__name__):
            sys.modules[module.__name__] = import_module(new_path)


class _OldNamesLoader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)

        # Looked up on first use, since a name may have moved to a module that imports this one.
        def __getattr__(name: str) -> Any:
            if new_name := OLD_NAMES.get(f"{self.name}:{name}"):
                return resolve_name(new_name)
            raise AttributeError(f"module {self.name!r} has no attribute {name!r}")

        vars(module)["__getattr__"] = __getattr__
        for old, new in OLD_NAMES.items():
            owner, _, method = old.removeprefix(f"{self.name}:").partition(".")
            if method and old.startswith(f"{self.name}:"):
                setattr(
                    getattr(module, owner), method, getattr(getattr(module, owner), new.rpartition(".")[2])
                )


def install() -> None:
    sys.meta_path.insert(0, _Finder())
