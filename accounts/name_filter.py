"""Names that a newcomer may not take, in English and Turkish, whatever language they read.

It would sooner miss one than refuse somebody's real name. Reports deal with the rest.
"""

import re
import unicodedata

from accounts.spelling import LOOKALIKES

#: What would pass a player off as staff, a bot, the reader or nobody: as a word of the name, at
#: either end of it, or as the whole. "i" stands for l and 1 too.
_RESERVED_WORD = re.compile(
    "admin|bot|computer|staff|system|biigisayar|gorevii|sistem|yetkiii|yonetim"
)
_RESERVED_ANYHOW = re.compile(
    "^admin|admin$|administrator|moderator|pariour|^(you|staff|bot|mod|thehouse|deietedpiayer)$"
    "|yonetici|^(sen|biigisayar|siiinmisoyuncu|yonetim)$"
)
#: A surname, though without its cedilla it is the Turkish for "you".
_SURNAME = "şen"

#: A word, or the whole name, with or without its accents.
_OBSCENE = re.compile(
    r"((mother)?fuck|asshole|bitch|faggot|nigger|wanker|whore)\w*|cunts?|shit(s|ty|head)?"
    r"|(amcik|aminakoy(ay)?im|dalyarak|gotveren|oros[bp]u|pezeven[gk]|yarra[gk]|yavsak)\w*"
    r"|((has)?siktir|sikerim|sikeyim)\w*|amk|gavat|gotlek|kahpe|kaltak|surtuk"
)
#: Only as spelt here, since Got, Pic, Amina, Ibne and Sıkış are harmless.
_OBSCENE_AS_SPELT = re.compile(r"amına|göt(ü|ün)?|ibne|oç|piç(i|ler)?|sikik|sikiş\w*|taşak")

_LEET = str.maketrans("013457", "oieast")
_TURKISH_CAPITALS = str.maketrans("İI", "iı")


def poses(name: str) -> bool:
    if _words(name.casefold()) == [_SURNAME]:
        return False
    return any(
        any(map(_RESERVED_WORD.fullmatch, words)) or _RESERVED_ANYHOW.search("".join(words))
        for words in _readings(_bare(name).replace("l", "i"))
    )


def offends(name: str) -> bool:
    spelt = _words(name.translate(_TURKISH_CAPITALS).lower())
    return any(map(_OBSCENE_AS_SPELT.fullmatch, spelt)) or any(
        any(map(_OBSCENE.fullmatch, [*words, "".join(words)])) for words in _readings(_bare(name))
    )


def _bare(name: str) -> str:
    """In plain small letters, with a space where a capital began a word."""
    bare = (char for char in unicodedata.normalize("NFKD", name) if not unicodedata.combining(char))
    return re.sub("(?<=[a-zı])(?=[A-Z])", " ", "".join(bare)).casefold().translate(LOOKALIKES)


def _readings(text: str) -> list[list[str]]:
    """Its words, with digits taken for gaps and then for letters."""
    return [_words(text), _words(text.translate(_LEET))]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text)
