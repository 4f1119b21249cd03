"""A club's code, which lasts, and so is four times as long as a table's."""

import re
from itertools import product

from accounts.errors import Code
from games.engine.refusal import Refusal
from lobby import codes
from wording import _

_LETTER = f"[{codes.LETTERS}]"
_LINK = re.compile(rf"/C/({_LETTER}{{4}}[A-Z-]*)")
#: The address of a club's own page, which members pass on in mistake for its link.
_PAGE = re.compile(r"/clubs/[0-9a-f]{16}")
#: Ways to write a code, the surest first. Each is a look-ahead, so that matches may overlap.
_SPELLINGS = [
    re.compile(rf"(?<![A-Z0-9])(?=({spelling})(?![A-Z0-9]))")
    for spelling in (
        rf"(?:{_LETTER}{{4}}-){{3}}{_LETTER}{{4}}",
        rf"{_LETTER}{{16}}",
        rf"(?:{_LETTER}[\W_]{{0,3}}){{15}}{_LETTER}",
    )
]
_CUT_SHORT = re.compile(rf"(?:{_LETTER}{{4}}-){{2}}{_LETTER}")


def new_code() -> str:
    while True:
        letters = "".join(codes.new_code() for _group in range(4))
        if codes.is_decent(letters):
            return _written(letters)


def read(typed: str) -> str:
    """The one code in whatever was typed or pasted. Its link counts before anything else."""
    text = _capitals(typed)
    # The whole text too, as a mail program may have broken the link over two lines.
    for part, spelling in product((" ".join(_LINK.findall(text)), text), _SPELLINGS):
        found = {_written(each) for each in spelling.findall(part)}
        if len(found) > 1:
            raise Refusal(
                Code.BAD_CODE, _("That could mean more than one club. Give just the code.")
            )
        if found:
            return found.pop()
    if _PAGE.search(typed):
        raise Refusal(
            Code.BAD_CODE,
            _(
                "That is the address of a club’s own page, which lets nobody in. Ask a member for "
                "the link under Invite."
            ),
        )
    raise Refusal(
        Code.BAD_CODE,
        _(
            "A club’s code is 16 letters with no vowels, like BCDF-GHJK-LMNP-QRST. "
            "Check that none is wrong or missing."
        ),
    )


def is_meant(typed: str) -> bool:
    """Whether this is a try at a club's code or link, however spoilt, rather than at a table's."""
    if codes.read_link(typed):
        return False
    text = _capitals(typed)
    if _PAGE.search(typed) or any(sign.search(text) for sign in (_LINK, _CUT_SHORT, *_SPELLINGS)):
        return True
    letters = re.sub(r"[\W_]", "", text)
    nearly = 14 <= len(letters) <= 18 and len(re.sub(_LETTER, "", letters)) <= 2
    return nearly and not _has_a_tables_code(typed)


def _has_a_tables_code(typed: str) -> bool:
    try:
        return bool(codes.read(typed))
    except Refusal:
        return False


def _capitals(typed: str) -> str:
    return codes.bare(typed).upper().translate(codes.LOOKALIKES)


def _written(letters: str) -> str:
    return "-".join(re.findall("....", "".join(re.findall(_LETTER, letters))))
