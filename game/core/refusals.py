from typing import Any

from django.db import connection

# By the start of SQLite's name for the error, or of PostgreSQL's code.
_DATABASE_FAULTS = {
    ("SQLITE_FULL", "53100"): "The server’s disk is full.",
    ("SQLITE_IOERR", "SQLITE_READONLY", "58030"): "The server cannot write to its disk.",
}
_DATABASE_BUSY = ("SQLITE_BUSY", "55P03", "40P01")


class Refusal(Exception):
    """Something that the server will not do, with a stable code for programs and a message for people."""

    def __init__(
        self,
        status: int,
        code: str,
        message: str,
        *,
        retry_after: int | None = None,
        game: dict[str, Any] | None = None,
    ) -> None:
        super().__init__(message)
        self.status = status
        self.code = code
        self.message = message
        self.retry_after = retry_after
        self.game = game

    def body_dropping_game(self) -> dict[str, Any]:
        """A raised refusal is in a cycle with its traceback, which would keep a large game in memory."""
        body, self.game = self.body(), None
        return body

    def body(self) -> dict[str, Any]:
        error: dict[str, Any] = {"code": self.code, "message": self.message}
        if self.retry_after is not None:
            error["retry_after"] = self.retry_after
        return {"error": error} if self.game is None else {"error": error, "game": self.game}


class Busy(Refusal):
    """Nothing was done. Its `busy` field tells a page that waiting will do, unlike with a fault."""

    def __init__(self, what: str = "server") -> None:
        super().__init__(
            503, "unavailable", f"The {what} is busy. It is safe to send this again.", retry_after=2
        )

    def body(self) -> dict[str, Any]:
        return {"error": {**super().body()["error"], "busy": True}}


def bad_request(message: str) -> Refusal:
    return Refusal(400, "bad_request", message)


def not_found(what: str) -> Refusal:
    return Refusal(404, "not_found", f"There is no such {what}.")


def not_authenticated() -> Refusal:
    return Refusal(
        401,
        "not_authenticated",
        "This needs a player. Get a token from POST /api/v1/players/ and send it as a Bearer token.",
    )


def unavailable(error: BaseException | None = None) -> Refusal:
    """`error` is Django's, whose cause is the driver's."""
    cause = error and error.__cause__
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    if code.startswith(_DATABASE_BUSY) or _found_pool_full(cause):
        return Busy("database")
    faults = (words for codes, words in _DATABASE_FAULTS.items() if code.startswith(codes))
    fault = next(faults, "The database is out of reach.")
    return Refusal(503, "unavailable", f"{fault} It is safe to send this again.", retry_after=1)


def _found_pool_full(cause: BaseException | None) -> bool:
    """A wait for a pooled connection also times out while PostgreSQL is away, but then the pool shrinks."""
    if not (pool := getattr(connection, "pool", None)):
        return False
    # Imported here so that a site on SQLite does not pay for loading the driver.
    from psycopg_pool import PoolTimeout

    return isinstance(cause, PoolTimeout) and pool.get_stats()["pool_size"] >= pool.max_size


def too_large(what: str, most_bytes: int) -> Refusal:
    return Refusal(413, "too_large", f"{what} can have at most {most_bytes} bytes.")


def server_error() -> Refusal:
    return Refusal(500, "server_error", "The server failed. It is safe to send this again.")
