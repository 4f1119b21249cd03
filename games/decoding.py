"""Reading JSON from outside, for sockets and routes alike."""

import re
from typing import TypeVar

import msgspec

from accounts import limits
from accounts.errors import Code
from games.engine.refusal import Refusal

T = TypeVar("T")

#: A string, closed or not, or one bracket.
_TOKEN = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


def decode(data: bytes, decoder: msgspec.json.Decoder[T], code: Code) -> T:
    """Refuses with `code` whatever is too large, too deep or the wrong shape."""
    if len(data) > limits.MESSAGE_BYTES:
        raise Refusal(code, f"That is over the limit of {limits.MESSAGE_BYTES:,} bytes.")
    depth = 0
    for token in _TOKEN.findall(data):
        depth += (token in (b"[", b"{")) - (token in (b"]", b"}"))
        if depth > limits.MESSAGE_DEPTH:
            raise Refusal(code, f"That is nested more than {limits.MESSAGE_DEPTH} deep.")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refusal(code, f"That cannot be read: {error}"[:200]) from None
