"""Codes and links as people paste, type and dictate them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from accounts import limits
from games.engine.refusal import Refusal
from lobby import codes
from tests.support import junk

TOKEN = "aB3_dE6-gH9jK2mN5pQ8s-"
LINK = f"https://cards.example/join/{TOKEN}/"


def wide(text):
    return "".join(chr(ord(char) + 0xFEE0) if "!" <= char <= "~" else char for char in text)


#: Ways to write a code, and things to write around it. Any of one goes with any of the other.
SPELLINGS = [
    str,
    str.lower,
    str.title,
    wide,
    " ".join,
    "-".join,
    ", ".join,
    ". ".join,
    " – ".join,
    "\u00a0".join,
    "\u200b".join,
    "\u00ad".join,
    "\u3164".join,
    lambda code: " ".join(code.lower()),
    lambda code: f"{code[:2]}-{code[2:]}",
    lambda code: f"{code[:2]} {code[2:]}".lower(),
    lambda code: code.translate(str.maketrans("CGS", "ÇĞŞ")),
]
MESSAGES = [
    "{}",
    "Code: {}",
    "code:{}.",
    "\ufeff \u202a{}\u202c\r\n",
    '"{}"',
    "'{}'",
    "“{}”",
    "*_{}_*",
    "(#{}!)",
    "it's {}, don't be late",
    "IT’S {}",
    "[27/12, 8:41 pm] Ann: Come and play, the code is {} 🃏\nSee you",
    "hmmm try {} thnx",
    "Go to http://192.168.1.20:8000/ and type {}",
    "Masanın kodu {}, hızlı gir",
    "{}'ye gel",
    "Strøm says {}",
    "代码是{}快来",
    "Код {} в чате",
]


@pytest.mark.parametrize("code", ["WQKZ", "SGCB"])
def test_every_spelling_is_read_in_every_message(code):
    typed = [message.format(spell(code)) for message in MESSAGES for spell in SPELLINGS]
    assert {text: codes.read(text) for text in typed} == dict.fromkeys(typed, code)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("WQKZ, I said wqkz", "WQKZ"),
        ("WQKZ pls x", "WQKZ"),
        ("gg WQ KZ", "WQKZ"),
        ("W Q K Z x", "WQKZ"),
        ("the letters are W Q K Z", "WQKZ"),
        ("Double you queue Kay zed.", "WQKZ"),
        ("It is whiskey, Quebec, X-ray, Zulu", "WQXZ"),
        ("http://cards.example/join/?code=wqkz", "WQKZ"),
        ("\u0412\u0421\u041d\u041a", "BCHK"),
        ("Code: HMMM", "HMMM"),
        ("GİRİŞ KODU: ŞĞÇB, hızlı ol", "SGCB"),
        ("WQKZ’yı yazdım", "WQKZ"),
        ("MİKE kılo LİMA vıctor", "MKLV"),
        ("çift ve, kü, İKS, ze", "WQXZ"),
        ("kod: be ce de fe", "BCDF"),
    ],
)
def test_harder_readings(typed, code):
    assert (codes.read_link(typed), codes.read(typed)) == (None, code)


@pytest.mark.parametrize(
    "typed",
    ["", "WQK", "WQKZB", "W Q K Z B", "WQKZ9", "Code: WQKA", "see you", "http://wqkz.example/t/a/"],
)
def test_no_code_is_made_up(typed):
    with pytest.raises(Refusal, match="four letters with no vowels"):
        codes.read(typed)


@pytest.mark.parametrize(
    "typed", ["BCDF WQKZ", "Code: BCDF, no wait, wqkz", "BCDF or W Q K Z", "BC-DF or WQ-KZ"]
)
def test_two_codes_are_both_named(typed):
    with pytest.raises(Refusal, match="BCDF or WQKZ"):
        codes.read(typed)


@pytest.mark.parametrize(
    "typed",
    [
        f"Join me: <{LINK}>, or type WQKZ",
        f"[{LINK}]({LINK}?utm_source=chat)",
        f"_{LINK[:-1]}_",
        "\u200b".join(LINK),
        wide(LINK),
        f"https://chat.example/out?to={LINK.replace('/', '%2F')}",
    ],
)
def test_a_link_is_read_in_a_message(typed):
    assert codes.read_link(typed) == TOKEN


def test_no_code_is_drawn_that_offends_in_turkish():
    assert not any(map(codes.is_decent, ["SKTR", "SKRM", "MCKL", "RSPB", "PZVN", "GTVR", "BMKZ"]))


def test_capitals_are_never_taken_for_chatter():
    with pytest.raises(Refusal, match="BCDF or HMMM"):
        codes.read("not BCDF but HMMM")


def test_two_links_are_not_chosen_between():
    with pytest.raises(Refusal, match="more than one table"):
        codes.read_link(f"{LINK} {LINK.replace('aB3', 'xyz')}")


@given(st.text(st.sampled_from("WQKZwq '’-%:/.\u200bßŞı1")) | junk.TEXT)
def test_anything_gives_four_letters_or_a_refusal(typed):
    try:
        code = codes.read(typed)
    except Refusal:
        return
    assert (len(code), code.isascii(), code.isupper()) == (4, True, True)


@pytest.fixture
def table(parlour, monkeypatch):
    monkeypatch.setattr(codes, "new_code", lambda: "WQKZ")
    return parlour.visitor().open("holdem", "friends").table


def test_a_pasted_message_joins_by_the_box_and_by_the_api(parlour, table):
    ben = parlour.visitor()
    assert table["invite_url"].endswith(ben.get("/join/", code="Code: WQKZ").url)
    assert ben.post("/api/join", code="Code: WQKZ").json() == table | {"seat": 1}


def test_the_box_keeps_what_it_could_not_read(parlour):
    page = parlour.visitor().get("/join/", code='"BCDF" or <WQKZ>').text
    assert "BCDF or WQKZ" in page
    assert 'value="&quot;BCDF&quot; or &lt;WQKZ&gt;"' in page


def test_pasting_many_codes_tells_nothing_and_dodges_no_limit(parlour, table):
    guesser = parlour.visitor()
    with_it, without = (
        guesser.post("/api/join", code=f"BCDF GHJK {last}") for last in ("WQKZ", "LMNP")
    )
    assert (with_it.status_code, with_it.json()) == (400, without.json())
    for _ in range(limits.WRONG_CODES.times):
        assert guesser.post("/api/join", code="Code: BCDF").status_code == 404
    assert guesser.post("/api/join", code="Code: WQKZ").status_code == 429
