import io
import json
import math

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
        HAND.encode("utf-16-be"),
        HAND.replace("\n", "\r\n").encode(),
        HAND.replace("\n", "\r").encode(),
        ("\n" + HAND.replace("\n", "\n \n\n")).encode(),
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
        ("[0, 0, 0]", "[0, -5, 0]", "antes has -5"),
        ("[0, 0, 0]", "[0, 0, 0]\nante_trimming_status = 'no'", "true or false"),
        ("[10, 20, 0]", "[10, 20, 0, 40]", "more than the hand's 3 players"),
        ("[500, 500, 500]", "[500, nan, 500]", "starting_stacks has nan"),
        ("min_bet = 20", "min_bet = 0", "more than 0"),
        ("cbr 500", "cbr 39.99", "between 40 and 500"),
        ("sm AsAh", "sm ????", "p3 reaches the showdown with unknown cards"),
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


def hand(actions, stacks, blinds, antes=(), holes=("AsAh", "KsKh", "QsQh", "JsJh"), **more):
    """Unless `holes` are given, the earlier the seat, the better the hand."""
    deals = [f"d dh p{seat + 1} {holes[seat]}" for seat in range(len(stacks))]
    lines = actions.replace("board", "d db 2c7d9h, d db 3s, d db 4d").split(", ")
    return (
        f"variant = 'NT'\nantes = {list(antes)}\nblinds_or_straddles = {blinds}\n"
        f"starting_stacks = {stacks}\nactions = {deals + lines}\n"
    ) + "".join(f"{name} = {json.dumps(value)}\n" for name, value in more.items())


@pytest.mark.parametrize(
    ("text", "stacks"),
    [
        pytest.param(
            hand("p2 cbr 6, p1 f", [50, 50], [1, 2], antes=[0, 3]),
            [45, 55],
            id="heads-up, the big blind's ante is listed second",
        ),
        pytest.param(
            hand("p2 f, board", [1, 50, 50], [0, 0, 2], [3, 3, 3], min_bet=2),
            [7, 47, 47],
            id="untrimmed antes all go to the main pot",
        ),
        pytest.param(
            hand("p3 cc, p1 f, board", [50, 3, 50], [1, 2, 0], antes=[0, 2, 0]),
            [49, 5, 49],
            id="a short big blind pays the ante first",
        ),
        pytest.param(
            hand("p3 cbr 4, p1 f, p2 f", [50] * 3, [1, 2], [0, 2], ante_trimming_status=True),
            [49, 46, 55],
            id="a lone ante is never trimmed away",
        ),
        pytest.param(
            hand("p1 f, p2 cbr 6, p3 f, p4 f", [50] * 4, [1, 2, 0, 4]),
            [49, 55, 50, 46],
            id="the button straddles, and is raised by min_bet",
        ),
        pytest.param(
            hand("p2 cbr 8, p3 f, p1 f", [50] * 3, [4, 0, 0], min_bet=4),
            [46, 54, 50],
            id="no small blind",
        ),
        pytest.param(
            hand("p3 cbr 0.70, p1 f, p2 f", [0.3, 1.1, 20.0], [0.1, 0.2]),
            [0.2, 0.9, 20.3],
            id="cents add up exactly",
        ),
        pytest.param(
            hand("p3 cc, p1 f, board", [1, 0.1, 1], [0.05, 0.1], holes=("5s6s", "AsKh", "AdKc")),
            [0.95, 0.13, 1.02],
            id="a split pot has an odd cent",
        ),
    ],
)
def test_forced_bets_and_amounts_are_read_as_real_files_have_them(replay, text, stacks):
    assert replay(text) == (0, [{"finishing_stacks": stacks}])


def test_an_unknown_stack_is_null_and_everyones_net_is_given(replay):
    text = hand("p3 cbr 900.5, p1 cbr 5000, p2 f, p3 f", [math.inf, 30, math.inf], [1, 2])
    settled = {"finishing_stacks": [None, 28, None], "net": [902.5, -2, -900.5]}
    assert replay(text) == (0, [settled])


@pytest.mark.parametrize(
    ("shows", "settles"),
    [
        ("p1 sm ????, p2 sm KsKh, board", False),
        ("board, p1 sm As??, p2 sm ????", False),
        ("p1 sm ????, p2 sm ????, board, p1 sm AsAh", True),
        ("p1 sm -, p2 sm ????, board", True),
        ("board, p1 sm ????, p2 sm", True),
    ],
)
def test_a_hand_shown_as_unknown_never_beats_another(replay, shows, settles):
    _, (line,) = replay(hand(f"p2 cbr 50, p1 cc, {shows}", [50, 50], [1, 2]))
    if settles:
        assert line == {"finishing_stacks": [100, 0]}
    else:
        assert "p1 was dealt a winning hand but shows unknown cards" in line["error"]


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
