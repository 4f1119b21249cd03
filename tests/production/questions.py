"""What a frozen site is asked, and whether today's answer holds all of the frozen one."""

import html
import re
import tomllib
from operator import itemgetter

import msgspec
from django.utils.html import strip_tags

from games.engine.refusal import Refusal

_IN_ANY_ORDER = {"items": "item", "achievements": "key", "records": "game", "ratings": "game"}
_PRIVATE = ("hole", "cards", "buried")


def ask(player, how, where):
    """`how` is GET or POST with a path, or a socket message's type with a table's id."""
    if how in ("GET", "POST"):
        return _read(player.get(where) if how == "GET" else player.post(where), where)
    try:
        return msgspec.json.decode(msgspec.json.encode(player.go_to({"id": where}).send(how)))
    except Refusal as refusal:
        return {"code": refusal.code}


def _read(response, path):
    if response.status_code != 200:
        return {"status": response.status_code, "code": response.json()["code"]}
    if path.endswith(".phhs"):
        return tomllib.loads(response.text)
    if path.startswith("/me/ledger/"):
        listed = response.text.partition('<ul class="lines">')[2].partition("</ul>")[0]
        lines = re.findall(r"<li\b.*?</li>", listed, re.DOTALL)
        return [html.unescape(strip_tags(line.replace("<", " <"))).split() for line in lines]
    body = response.json()
    if path == "/me/data.json":
        for listed, field in _IN_ANY_ORDER.items():
            body[listed].sort(key=itemgetter(field))
    return body


def as_released(old, new):
    """Today's answer, less the two things that are now told and were not.

    A table's chat has its group's other games' too. Someone who gave up a game keeps, in its log,
    the cards that they held until then, as they always did in its replay. The ledger also
    says "1 gem" where it said "1 gems".
    """
    if isinstance(old, list):
        return [re.sub(r"([+-]1 (coin|gem))\b", r"\1s", " ".join(line)).split() for line in new]
    if not isinstance(old, dict):
        return new
    if "chat" in old:
        said = {line["id"] for line in old["chat"]}
        new["chat"] = [line for line in new["chat"] if line["id"] in said]
    for before, now in zip(old.get("tables", []), new.get("tables", []), strict=False):
        _without_own_cards(before, now)
    _without_own_cards(old, new)
    return new


def _without_own_cards(old, new):
    events = [event for step in old.get("steps", []) for event in step["events"]]
    gave_up = {event["seat"] for event in events if event["kind"] == "leave"}
    if gave_up and not any(event["kind"] in _PRIVATE for event in events):
        for step in new["steps"]:
            step["events"] = [
                event
                for event in step["events"]
                if event["kind"] not in _PRIVATE or event["seat"] not in gave_up
            ]


def losses(old, new, path=""):
    """Each place where `new` lacks or contradicts `old`. Only a dict may have grown."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from losses(value, new[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from losses(*pair, f"{path}[{index}]")
    else:
        yield f"{path} was {old!r:.200} and is {new!r:.200}"
