"""Four-letter table codes: drawing one, and reading one out of whatever was typed or pasted."""

import re
import secrets
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby
from urllib.parse import unquote

from accounts.errors import Code
from games.engine.refusal import Refusal
from wording import N_, _

#: No vowels, so no words.
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"

#: What people read as an offensive word even without its vowels.
_OFFENSIVE = re.compile(
    "BTCH|CCK|CLT|CNT|CVM|DCK|DMN|FCK|FGG|FGT|FK|FVC|FVK|FXK|HTLR|JZZ|KKK|KNT|KYS|MFK|NGG|NGR"
    "|NZS|PDF[LX]|PHCK|PNS|PRN|PSS|RPST|RTRD|SCK|SHT|SKT|SLT|SPZ|STF|TRNN|TTS|TWT|WHR|WNK|WTF|XXX"
    # In Turkish, where C, G and S may be read as Ç, Ğ and Ş.
    "|BKT|GTL|GTN|GTV|GVT|KHP|KLTK|MCK|MK|MNK|MQ|PKK|PST|PZV|RSP|SKC|SKK|SKM|SKR|SKS|SRTK|TSSK"
)

_CODE = re.compile(f"[{LETTERS}]{{4}}")
_INVITE_LINK = re.compile(r"/join/([\w-]{1,22})", re.ASCII)
#: Up to the code, if it is the address to which the code box leads.
_ADDRESS = re.compile(r"(?:https?://|www\.)[!-~]*?(?:[?&]code=|(?![!-~]))", re.IGNORECASE)
#: Latin letters and digits. What follows an apostrophe, as in "it's", is no word of its own.
_WORD = re.compile(r"([0-9A-Za-z\u00df-\u024f]+)(?:['’][a-z]+|['’][A-Z]+)?")
#: Words of chat that could be codes. Unless in capitals, they are the last to be read as one.
_CHATTER = re.compile(
    r"(.)\1+|M*H+M+|P+F+T*|P+S+T+|S+H+|[BG]R+|TSK+|TH[NK]?[KSX]+|PL[SZ]+|GGWP|GLHF"
    r"|MRHB|SLM+|TM+|TSK[LR]"
)
#: Cyrillic and Greek capitals with the shape of one of ours.
LOOKALIKES = str.maketrans(
    "\u0412\u0421\u041d\u041a\u041c\u0420\u0422\u0425\u0392\u0396\u0397\u039a\u039c\u039d\u03a1\u03a4\u03a7",
    "BCHKMPTXBZHKMNPTX",
)
#: How dictation writes a letter that is said by name, or in the radio alphabet.
_SPOKEN = {
    name: letter
    for letter, names in {
        "B": "BE BEE BRAVO",
        "C": "CEE SEA SEE CHARLIE",
        "D": "DEE DELTA",
        "F": "EF EFF FOXTROT",
        "G": "GEE GOLF",
        "H": "AITCH HOTEL",
        "J": "JAY JULIET JULIETT",
        "K": "KAY KILO",
        "L": "EL ELL LIMA",
        "M": "EM MIKE",
        "N": "EN NOVEMBER",
        "P": "PEA PEE PAPA",
        "Q": "CUE QUEUE QUEBEC",
        "R": "AR ARE ROMEO",
        "S": "ES ESS SIERRA",
        "T": "TEA TEE TANGO",
        "V": "VEE VICTOR",
        "W": "WHISKEY WHISKY",
        "X": "EX XRAY",
        "Z": "ZED ZEE ZULU",
    }.items()
    for name in names.split()
}
#: Turkish names a consonant by putting E after it, but for these.
_SPOKEN_IN_TURKISH = {f"{letter}E": letter for letter in "BCDFGHJKLMNPRSTVZ"} | {
    "HA": "H",
    "KA": "K",
    "KU": "Q",
    "DABILYU": "W",
    "IKS": "X",
}
_SPOKEN_IN_TWO = re.compile(r"\b(?:(DOUBLE (?:U|YOU))|X RAY)\b")


def is_decent(code: str) -> bool:
    return not _OFFENSIVE.search(code)


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(LETTERS) for _letter in range(4))
        if is_decent(code):
            return code


def read_link(typed: str) -> str | None:
    """The token of the invite link in this text, if it has one."""
    tokens = set(_INVITE_LINK.findall(bare(typed)))
    if len(tokens) > 1:
        raise Refusal(Code.BAD_CODE, _("That has links to more than one table. Give just one."))
    return tokens.pop() if tokens else None


def read(typed: str) -> str:
    """The one code in this text. No table is asked, so a list of guesses learns nothing."""
    text = _ADDRESS.sub(" ", bare(typed))
    alone = "".join(filter(str.isalnum, text)).upper().translate(LOOKALIKES)
    if re.fullmatch("[A-Z]{4}", alone):
        return alone
    for reading in _readings(_WORD.findall(text)):
        match list(dict.fromkeys(filter(_CODE.fullmatch, reading))):
            case [code]:
                return code
            case [first, second, *others]:
                if others:
                    said = N_("That could mean {first}, {second} or another. Give just one code.")
                else:
                    said = N_("That could mean {first} or {second}. Give just one code.")
                raise Refusal(Code.BAD_CODE, _(said, first=first, second=second))
    raise Refusal(Code.BAD_CODE, _("A table code is four letters with no vowels, like BCDF."))


def bare(typed: str) -> str:
    """In letters of the usual width, without accents or anything invisible."""
    return "".join(
        char
        for char in unicodedata.normalize("NFKD", unquote(typed))
        if unicodedata.category(char) not in ("Mn", "Cf")
        and "FILLER" not in unicodedata.name(char, "")
    )


def _readings(words: list[str]) -> Iterator[list[str]]:
    """What might be codes among these words, the surest way of reading them first."""
    capitals = [word.upper() for word in words]
    meant = [word for word in words if word.isupper() or not _CHATTER.fullmatch(word.upper())]
    yield [word.upper() for word in meant] + _runs(capitals, longest=1)
    # In "W Q K Z x" and "gg WQ KZ", the case tells the code from its neighbours.
    yield _runs(words, longest=2)
    yield _runs(capitals, longest=2)
    spoken = _SPOKEN_IN_TWO.sub(lambda said: "W" if said[1] else "X", " ".join(capitals))
    yield _runs((_SPOKEN.get(word, word) for word in spoken.split()), longest=1)
    turkish = re.sub(r"\bCIFT VE\b", "W", " ".join(capitals))
    yield _runs((_SPOKEN_IN_TURKISH.get(word, word) for word in turkish.split()), longest=1)
    yield capitals


def _runs(words: Iterable[str], longest: int) -> list[str]:
    """Each row of short pieces, made of the codes' letters alone, joined up."""
    rows = groupby(words, lambda word: len(word) <= longest and set(word) <= set(LETTERS))
    return ["".join(row) for fits, row in rows if fits]
