"""Every route and socket command, sent each of its fields wrong."""

import json
import re
from unittest.mock import Mock

import msgspec
import pytest

from games.engine import moves
from games.engine.refusal import Refusal
from games.sockets import commands
from lobby.api import http
from tests.guards.test_who_may_do_what import TABLE

POSTS = [row.split()[1] for row in TABLE if row.startswith("POST /api/")]
VALUES = [7, "ok", True, {}, "friends", "chat", "muted", None, 1.5, [], "no such!"]
VALUES += ["admin", "yes", "2030-03-14T20:00:00"]
BROKEN = ["{", "[]", "7", '"a"', '{"a" 1}', "{} {}", '{"type": "\\ud800"']
IN_WORDS = r"The field “{}” (is missing\. It )?must be [^`$]+\."


def fits(value, kind):
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return False
    return True


def spoilt(shape):
    """Bodies that are sound but for one field, with that field's name."""
    fields = msgspec.structs.fields(shape)
    sound = {each.name: next(v for v in VALUES if fits(v, each.type)) for each in fields}
    for each in fields:
        yield from ((each.name, sound | {each.name: v}) for v in VALUES if not fits(v, each.type))
        if each.required:
            yield each.name, {name: v for name, v in sound.items() if name != each.name}


def socket_says(text):
    with pytest.raises(Refusal) as refused:
        commands.parse(text)
    assert refused.value.code == "bad_message"
    return refused.value.message


def test_every_route_names_the_field_and_what_it_takes(parlour, settings, monkeypatch):
    settings.THROTTLE = False
    client, named = parlour.account("Cem").client, set()
    monkeypatch.setattr(http, "decode", Mock(wraps=http.decode))

    def says(path, text):
        answer = client.post(path, text, "application/json")
        assert (answer.status_code, answer.json()["code"]) == (400, "bad_request")
        return answer.json()["message"]

    for path in (re.sub("{.*?}", "1", route) for route in POSTS):
        http.decode.reset_mock()
        client.post(path, "{", "application/json")
        if http.decode.called:
            for name, body in spoilt(http.decode.call_args.args[1].type):
                assert re.fullmatch(IN_WORDS.format(name), says(path, json.dumps(body)))
                named.add(name)
            assert all("Send a JSON object" in says(path, text) for text in [*BROKEN, b'"\xff"'])
    assert named >= {"mode", "code", "options", "complaint", "regard", "game", "table"}
    answer = client.get("/api/regard", {"member": "Ben"}).json()
    assert answer["message"] == "The field “member” must be a whole number, or null."


@pytest.mark.parametrize("command", commands.Command.__subclasses__())
def test_every_socket_command_does_too(command):
    tag = command.__struct_config__.tag
    for name, body in spoilt(command):
        assert re.fullmatch(IN_WORDS.format(name), socket_says(json.dumps(body | {"type": tag})))
    for text in ["{}", '{"type": "dance"}', '{"type": []}']:
        assert re.fullmatch(IN_WORDS.format("type"), socket_says(text))
        assert tag in socket_says(text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"type": "sit", "seat": "2"}', "The field “seat” must be a whole number."),
        ('{"type": "sit", "seat": 1e999}', "The field “seat” must be a whole number."),
        ('{"type": "lock"}', "The field “locked” is missing. It must be true or false."),
        ('{"type": "chat", "text": "a", "key": "?"}', "“key” must be up to 40 letters, digits"),
        ('{"type": "sit", "seat": "2", "seat": 2}', "A field is given twice"),
        ('{"type": "move", "turn": 1, "action": 1e999}', "too large"),
        *((text, "Send a JSON object") for text in ["", *BROKEN]),
    ],
)
def test_the_words_themselves(text, said):
    assert said in socket_says(text)


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ({}, "“kind” must be one of stand or swap_one."),
        ({"kind": []}, "“kind” must be one of stand or swap_one."),
        ({"kind": "swap_one", "take": "2c"}, "“give” must be one of As or Ks."),
        ({"kind": "swap_one", "give": "As", "take": 2}, "“take” must be 2c."),
    ],
)
def test_a_move_is_told_which_field_is_wrong(asked, said):
    swaps = [{"kind": "swap_one", "give": give, "take": "2c"} for give in ("As", "Ks")]
    with pytest.raises(Refusal, match=said):
        moves.permitted([{"kind": "stand"}, *swaps], asked)
