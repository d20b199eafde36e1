"""Keeps secrets out of the log, whoever writes the line and even inside a traceback."""

import logging
import re

from game.engine.codes import ALPHABET

SECRETS = re.compile(
    "|".join(
        (
            r"(?<=Bearer )[^\s'\"]+",
            r"\bklondike_[\w-]{43}",
            r"(?<=/carry/)[^\s/]+",
            r"(?<=/invitation/)[^\s/]+",
            r"(?<=/join/)[^\s/]+",
            r"(?<=/password/reset/key/)[^\s/]+",
            r"(?<=://)[^\s/@]*:[^\s/@]+(?=@)",
            # A sealed seed, alone or within its code, with or without the dashes people see.
            rf"\b[{ALPHABET}]{{18,20}}\b",
            rf"\b[13][{ALPHABET}]{{3}}(?:-[{ALPHABET}]{{4}}){{4}}\b",
        )
    )
)


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub("[hidden]", super().format(record))
