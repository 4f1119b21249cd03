"""Reading JSON from outside, for sockets and routes alike."""

import re
from collections.abc import Mapping
from functools import reduce
from typing import Any, TypeVar, get_args

import msgspec
from msgspec import inspect

from accounts import limits
from accounts.errors import Code
from games.engine.refusal import Refusal
from wording import N_, _, one_of

T = TypeVar("T")

#: A string, closed or not, or one bracket.
_TOKEN = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)
_KINDS: dict[type[inspect.Type], str] = {
    inspect.StrType: N_("text"),
    inspect.IntType: N_("a whole number"),
    inspect.FloatType: N_("a number"),
    inspect.BoolType: N_("true or false"),
    inspect.NoneType: N_("null"),
    inspect.ListType: N_("a list"),
    inspect.DictType: N_("an object"),
    inspect.StructType: N_("an object"),
}


def decode(data: bytes, decoder: msgspec.json.Decoder[T], code: Code) -> T:
    """Refuses with `code` whatever is too large, too deep or the wrong shape."""
    if len(data) > limits.MESSAGE_BYTES:
        raise Refusal(code, _("That is over the limit of {most} bytes.", most=limits.MESSAGE_BYTES))
    depth = 0
    for token in _TOKEN.findall(data):
        depth += (token in (b"[", b"{")) - (token in (b"]", b"}"))
        if depth > limits.MESSAGE_DEPTH:
            raise Refusal(
                code, _("That is nested more than {most} deep.", most=limits.MESSAGE_DEPTH)
            )
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise Refusal(code, _unreadable(data, decoder.type)) from None


def from_query(query: Mapping[str, str], shape: type[T], code: Code) -> T:
    try:
        return msgspec.convert(query, shape, strict=False)
    except msgspec.ValidationError:
        raise Refusal(code, _fault(query, shape, strict=False)) from None


def _unreadable(data: bytes, shape: Any) -> str:
    """Worked out from the shape, since msgspec's own messages are for programmers."""
    try:
        given = msgspec.json.Decoder(float_hook=float).decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return _("That cannot be read. Send a JSON object, in UTF-8.")
    if not isinstance(given, dict):
        return _("Send a JSON object, with its fields between { and }.")
    if tagged := {each.__struct_config__.tag: each for each in get_args(shape)}:
        tag = given.get("type")
        if not isinstance(tag, str) or tag not in tagged:
            return _wanted("type", one_of(tagged), given)
        shape = tagged[tag]
    return _fault(given, shape, strict=True)


def _fault(given: Mapping[str, object], shape: Any, *, strict: bool) -> str:
    for field in msgspec.structs.fields(shape):
        name = field.encode_name
        try:
            if field.required or name in given:
                msgspec.convert(given[name], field.type, strict=strict)
        except (KeyError, msgspec.ValidationError):
            return _wanted(name, _described(inspect.type_info(field.type)), given)
    # All that is left to be wrong is an earlier copy of a field, or a number that no float holds.
    return _("A field is given twice, or has a number that is too large.")


def _wanted(name: str, kind: str, given: Mapping[str, object]) -> str:
    if name in given:
        return _("The field “{name}” must be {kind}.", name=name, kind=kind)
    return _("The field “{name}” is missing. It must be {kind}.", name=name, kind=kind)


def _described(kind: inspect.Type) -> str:
    """A field with a pattern or bounds says what it takes in its `Meta`'s description."""
    match kind:
        case inspect.Metadata(extra_json_schema={"description": str(description)}):
            return _(description)
        case inspect.UnionType(types=types):
            return reduce(_either, map(_described, types))
        case inspect.LiteralType(values=values):
            return one_of(values)
        case inspect.EnumType(cls=members):
            return one_of(each.value for each in members)
    return _(_KINDS[type(kind)])


def _either(one: str, other: str) -> str:
    return _("{one}, or {other}", one=one, other=other)
