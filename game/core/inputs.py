"""Reads what clients send, alike for REST and sockets."""

import json
from functools import cache
from typing import Any, NoReturn
from zoneinfo import ZoneInfo, available_timezones

from game.engine.codes import BadCode, parse_code
from game.engine.rules import BadAction, check_action

from . import limits
from .refusals import Refusal, bad_request
from .words import code_problem


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number")


_decode = json.JSONDecoder(parse_constant=_refuse_constant).decode
_CONTAINERS = {dict, list}
_time_zones = cache(available_timezones)


def read_json(text: str) -> dict[str, Any]:
    # Counted before decoding, which holds the GIL until it is done. Marks inside strings count too.
    containers = text.count("[") + text.count("{")
    if containers > limits.JSON_CONTAINERS or text.count(",") >= limits.JSON_VALUES:
        most = f"{limits.JSON_VALUES} values and {limits.JSON_CONTAINERS} lists or objects"
        raise Refusal(400, "bad_json", f"JSON may have at most {most}, nested {limits.JSON_DEPTH} deep.")
    too_deep = False
    try:
        value = _decode(text)
    except RecursionError:
        too_deep = True
    except ValueError as error:
        raise Refusal(400, "bad_json", f"That is not valid JSON: {error}.") from None
    if too_deep or (containers > limits.JSON_DEPTH and _nests_too_deep(value)):
        raise Refusal(400, "bad_json", f"JSON may be nested at most {limits.JSON_DEPTH} deep.")
    if not isinstance(value, dict):
        raise bad_request("Send a JSON object.")
    return value


def read_batch(data: dict[str, Any]) -> tuple[int, list[str]]:
    seq = data.get("seq")
    if type(seq) is not int or seq < 0:
        raise bad_request("seq: give the number of actions that came before this batch.")
    return seq, read_actions(data.get("actions"), limits.BATCH_ACTIONS)


def read_flag(data: dict[str, Any], name: str) -> bool:
    flag = data.get(name, False)
    if not isinstance(flag, bool):
        raise bad_request(f"{name}: give true or false.")
    return flag


def read_actions(actions: object, most: int = limits.GAME_ACTIONS) -> list[str]:
    if not isinstance(actions, list):
        raise bad_request('actions: give a list, such as ["draw", "7H-3"].')
    if len(actions) > most:
        raise Refusal(400, "too_many_actions", f"Send at most {most} actions at once.")
    try:
        return [check_action(action) for action in actions]
    except BadAction as error:
        raise Refusal(400, "bad_action", str(error)) from None


def read_code(text: object) -> str:
    if not isinstance(text, str):
        raise Refusal(400, "bad_code", "A code is text, such as 3K0Q-1M2J.")
    try:
        return parse_code(text)
    except BadCode as error:
        raise Refusal(400, "bad_code", code_problem(error)) from None


def read_time_zone(name: str) -> ZoneInfo:
    # `ZoneInfo` takes any other name for a file or a package, and fails in many ways.
    if name not in _time_zones():
        raise Refusal(400, "bad_time_zone", "time_zone: give an IANA name, such as Europe/Rome.")
    return ZoneInfo(name)


def _nests_too_deep(value: object) -> bool:
    level: list[Any] = [value] if type(value) in _CONTAINERS else []
    for _ in range(limits.JSON_DEPTH):
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) in _CONTAINERS
        ]
    return bool(level)
