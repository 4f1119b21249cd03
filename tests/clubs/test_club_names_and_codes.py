import pytest
from django.core.exceptions import ValidationError

from clubs import codes, names
from games.engine.refusal import Refusal
from tests.guards.test_text_that_draws_nothing import BLANK, PERSIAN, SCOTLAND

CODE = "BCDF-GHJK-LMNP-QRST"


@pytest.mark.parametrize(
    "name",
    ["Tom & Jerry’s (#1)!", "♠️ Aces ❤️‍🔥", "👩‍👩‍👧 1️⃣", SCOTLAND, PERSIAN, "Çarşamba", "<b>=1"],
)
def test_a_name_keeps_its_punctuation_emoji_and_script(name):
    assert names.checked(name) == name


@pytest.mark.parametrize(
    "name", ["\u202eAces", "A\u200bc\u200de\ufe0fs\u200f", "Aces\U000e0067\x00", "\u3164 Aces\n"]
)
def test_a_name_loses_what_cannot_be_seen(name):
    assert names.checked(name) == "Aces"


@pytest.mark.parametrize("name", ["", BLANK, "a" * 41, "Z" + "\u0336" * 5, "\u0301Aces"])
def test_a_name_that_is_blank_long_or_piled_is_refused(name):
    with pytest.raises(ValidationError):
        names.checked(name)


@pytest.mark.parametrize(
    "typed",
    [
        " bcdf ghjk lmnp qrst ",
        "bcdfghjklmnpqrst",
        "BC DF\u2014GH JK. LM\u200bNP, QRST",
        "\u0412\u0421DF-GHJK-LMNP-QRST",
        f"thnx {CODE}, it's on!",
        "https://cards.example/c/BCDF-GHJK-\nLMNP-QRST/",
        f"Not WQKZ! Join us: <https://cards.example/c/{CODE.lower()}/?utm=x>.",
        f"https://l.example/?u=https%3A%2F%2Fcards.example%2Fc%2F{CODE}%2F",
    ],
)
def test_a_code_is_read_as_people_send_it(typed):
    assert (codes.is_meant(typed), codes.read(typed)) == (True, CODE)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (CODE[:-1], "16 letters"),
        ("bcdf ghjk lmno qrst", "16 letters"),
        ("see https://cards.example/c/BCDF-GH", "16 letters"),
        (f"{CODE} or QRST-LMNP-GHJK-BCDF", "more than one"),
        ("https://cards.example/clubs/0123456789abcdef/", "lets nobody in"),
    ],
)
def test_a_spoilt_code_names_the_cause(typed, cause):
    assert codes.is_meant(typed)
    with pytest.raises(Refusal, match=cause):
        codes.read(typed)


def test_a_tables_code_or_link_is_not_taken_for_a_clubs():
    typed = ["w-q-k-z", "WQKZ or BCDF", "Code: WQKZ thx pls", f"/join/{CODE}abc/"]
    assert not any(map(codes.is_meant, typed))
