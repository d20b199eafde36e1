from collections.abc import Mapping
from typing import IO, Any

from rest_framework.parsers import BaseParser

from . import limits
from .inputs import read_json
from .refusals import Refusal, too_large


class BoundedJSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[bytes],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read(limits.BODY_BYTES + 1)
        if len(body) > limits.BODY_BYTES:
            raise too_large("A request body", limits.BODY_BYTES)
        try:
            return read_json(body.decode("utf-8-sig"))
        except UnicodeDecodeError:
            raise Refusal(400, "bad_json", "The body is not UTF-8 text.") from None
