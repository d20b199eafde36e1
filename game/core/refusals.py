from typing import Any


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


def unavailable() -> Refusal:
    return Refusal(
        503, "unavailable", "The database is out of reach. It is safe to send this again.", retry_after=1
    )


def too_large(what: str, most_bytes: int) -> Refusal:
    return Refusal(413, "too_large", f"{what} can have at most {most_bytes} bytes.")


def server_error() -> Refusal:
    return Refusal(500, "server_error", "The server failed. It is safe to send this again.")
