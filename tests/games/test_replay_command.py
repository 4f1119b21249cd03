import io
import json

import pytest
from django.core.management import CommandError, call_command

HAND = """\
variant = "NT"
antes = [0, 0, 0]
blinds_or_straddles = [10, 20, 0]
min_bet = 20
starting_stacks = [500, 500, 500]
actions = [
  "d dh p1 ????", "d dh p2 KsKh", "d dh p3 ????",
  "p3 cbr 500 # all in", "p1 f", "p2 cc",
  "p3 sm AsAh", "p2 sm KsKh",
  "d db 2c7d9h", "d db 3s", "d db Jd",
]
"""
SETTLED = {"finishing_stacks": [490, 0, 1010]}


@pytest.fixture
def replay(tmp_path):
    def run(content, name="hands.phh"):
        path, out = tmp_path / name, io.StringIO()
        if content is not None:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        try:
            call_command("replay", str(path), stdout=out)
        except CommandError as error:
            status = error.returncode
        else:
            status = 0
        return status, [json.loads(line) for line in out.getvalue().splitlines()]

    return run


@pytest.mark.parametrize(
    "saved",
    [
        HAND.encode(),
        HAND.encode("utf-8-sig"),
        HAND.encode("utf-16"),
        HAND.replace("\n", "\r\n").encode(),
        f'# A note\n{HAND}players = ["Şule", "李", "Zoë"]\n_extra = 1\n'.encode(),
        f'{HAND}players = ["Zoë", "b", "c"]\n'.encode("cp1252"),
    ],
)
def test_plays_a_hand_however_it_was_saved(replay, saved):
    assert replay(saved) == (0, [SETTLED])


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"NT"', '"FT"', "variant 'FT'"),
        ("[0, 0, 0]", "[5, 5, 5]", "antes"),
        ("[10, 20, 0]", "[10, 20, 40]", "straddles"),
        ("cbr 500", "cbr 30", "between 40 and 500"),
        ('"p1 f", "p2 cc"', '"p2 cc", "p1 f"', "p1's turn"),
        ("3s", "As", "As is dealt twice"),
        ("3s", "1x", "'1x' is not a card"),
        (', "d db Jd"', "", "unfinished"),
        ('"p3 sm AsAh", ', "", "unknown cards"),
        ("min_bet = 20", "min_bet = = 20", "broken TOML"),
        pytest.param("= 20", "= " + "9" * 5000, "broken TOML", id="endless number"),
        pytest.param("= 20", "= " + "[" * 5000, "broken TOML", id="endless nesting"),
        ("starting_stacks", "stacks", "starting_stacks is missing"),
    ],
)
def test_a_hand_it_cannot_play_is_named_and_the_rest_go_on(replay, right, wrong, cause):
    text = f"[1]\n{HAND}[2]\n{HAND.replace(right, wrong)}[3]\n{HAND}"
    status, (first, second, third) = replay(text, "hands.phhs")
    assert (status, first, third) == (1, SETTLED, SETTLED)
    assert "hand 2: " in second["error"]
    assert cause in second["error"]


def test_a_muck_gives_up_the_pot(replay):
    assert replay(HAND.replace("p3 sm AsAh", "p3 sm"))[1] == [{"finishing_stacks": [490, 1010, 0]}]


def test_nobody_mucks_between_streets_and_then_plays_on(replay):
    checked_down = HAND.replace("cbr 500", "cc").replace('"d db', '"p2 sm", "d db', 1)
    for street in ("2c7d9h", "3s", "Jd"):
        checked_down = checked_down.replace(f'{street}"', f'{street}", "p2 cc", "p3 cc"')
    _, (line,) = replay(checked_down)
    assert "the betting is not over" in line["error"]


@pytest.mark.parametrize("content", [None, b"", b"\x00\xff\x89PNG"])
def test_a_missing_empty_or_binary_file_is_an_error(replay, content):
    status, (line,) = replay(content)
    assert status == 1
    assert "hands.phh" in line["error"]
