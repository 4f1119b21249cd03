import io
import json
import tomllib
from dataclasses import replace

import pytest
from django.core.management import CommandError, call_command

from games.engine.arena.holdem import blunders
from games.engine.arena.holdem.frequencies import tally
from games.engine.game import Appraisal, Valuation
from games.engine.holdem.phh import reading
from games.engine.holdem.phh.decisions import decisions, face_up, positions
from games.engine.registry import GAMES
from games.study import examining
from tests.reference import sources
from tests.support.recorded import fields, record

HOLES = "7c2d AsAh KdQd"
#: The button opens and calls the big blind's three-bet, then folds to a check-raise from the nuts.
PLAY = "p3 cbr 200, p1 f, p2 cbr 600, p3 cc, d db Ad9s4c, p2 cc, p3 cbr 500, p2 cbr 1500, p3 f"


@pytest.fixture
def history(tmp_path):
    hands = [fields(HOLES, PLAY), fields(HOLES, "p3 f, p1 f")]
    path = tmp_path / "hands.phhs"
    path.write_text(
        "".join(
            f"[{number}]\n" + "".join(f"{key} = {value!r}\n" for key, value in hand.items())
            for number, hand in enumerate(hands, start=1)
        )
    )
    return path


def compare(path, line):
    out = io.StringIO()
    call_command("compare", path, *line.split(), "--jobs", "1", stdout=out)
    return json.loads(out.getvalue()) if "--json" in line else out.getvalue()


def test_a_hand_is_counted_as_a_tracker_would():
    assert tally([face_up(record(HOLES, PLAY))]) == {
        **{(name, True): 2 for name in ("plays", "raises")},
        **{(name, True): 1 for name in ("opens_button", "three_bets", "check_raises")},
        **{(name, False): 1 for name in ("plays", "raises", "limps", "three_bets")},
        **{(name, False): 1 for name in ("big_blind_folds", "folds_to_three_bet")},
        ("continuation_bets", False): 1,
        ("checks_best_tenth", True): 1,
        ("shows_down", False): 2,
    }


def test_a_recorded_decision_is_seen_from_its_seat_alone():
    own = list(decisions(record("???? AsAh ????", PLAY)))
    assert [action for _, action in own] == [
        {"kind": "raise", "amount": 600},
        {"kind": "check"},
        {"kind": "raise", "amount": 1500},
    ]
    known = [sight for sight, _ in decisions(record(HOLES, PLAY)) if sight.view.seat == 1]
    for (sight, _), other in zip(own, known, strict=True):
        assert (sight.view, sight.seen, sight.legal) == (other.view, other.seen, other.legal)
    assert (own[0][0].view.board, own[0][0].view.to_call) == ([], 100)


@pytest.mark.parametrize(
    ("holes", "play", "made"),
    [
        (HOLES, PLAY, ["calls_with_junk", "jams_junk", "folds_aces_or_kings", "folds_the_nuts"]),
        ("7c2d JsTs KdQd", "p3 f, p1 f", ["calls_with_junk", "jams_junk"]),
        ("???? JsTs KdQd", "p3 f, p1 f", []),
    ],
)
def test_blunders_are_made_up_only_where_they_are_plain(holes, play, made):
    found = [blunders.made_up(position) for position, _ in positions(record(holes, play))]
    assert [name for each in found for name, _, _ in each] == made


def test_a_coach_that_always_folds_faults_the_rest_and_misses_bad_folds(monkeypatch):
    def appraise(sight, action):
        made = Valuation(action, -2.0, "", "")
        return Appraisal([Valuation({"kind": "fold"}, 0.0, "", ""), made], margin=1.0)

    game = GAMES["holdem"]
    monkeypatch.setattr(game, "minds", replace(game.minds, appraise=appraise))
    monkeypatch.setattr(examining.contest, "on_cores", lambda task, work, jobs: map(task, work))
    report = examining.examine([record(HOLES, PLAY)], jobs=1)
    shares = report["faulted"] | report["caught"]
    names = ("before_flop", "before_flop_two", "after_flop", "all")
    counts = [(shares[name]["times"], shares[name]["chances"]) for name in names]
    assert counts == [(3, 4), (2, 2), (3, 4), (2, 4)]


def test_the_coach_grades_each_part_of_a_file_apart(history):
    report = compare(history, "coach --part odd --json")
    assert (report["hands"], report["caught"]["folds_the_nuts"]["rate"]) == (1, 1)
    assert "After the flop                  never came up" in compare(history, "coach --part even")


def test_a_bot_plays_itself_at_the_files_table(history):
    report = compare(history, "always-call --hands 3 --json")
    assert (report["seats"], report["stack"], report["hands"]) == (3, 100, {"file": 2, "bot": 3})
    rows = report["frequencies"]
    assert [rows[name]["bot"]["rate"] for name in ("limps", "raises", "shows_down")] == [1, 0, 1]
    assert rows["opens_button"]["file"]["rate"] == 0.5
    assert "3 seats at 100 big blinds" in compare(history, "always-all-in")


def test_a_bad_request_names_its_fault(history):
    with pytest.raises(CommandError, match="no bot 'greedy'"):
        compare(history, "greedy")
    with pytest.raises(CommandError, match="No such file"):
        compare(history.with_name("missing.phhs"), "coach")
    history.write_text(history.read_text().replace("cbr 600", "cbr 210"))
    with pytest.raises(CommandError, match=r"hand 1: .*illegal raise"):
        compare(history, "coach")


@pytest.mark.parametrize(
    "path", sources("histories.phhs", "holdem-real.phhs"), ids=lambda path: path.name
)
def test_every_recorded_turn_gives_a_sight(path):
    for hand in tomllib.loads(path.read_text().partition("[31]")[0]).values():
        actors = [line[:2] for line in hand["actions"] if line.split()[1] in ("f", "cc", "cbr")]
        assert [f"p{sight.view.seat + 1}" for sight, _ in decisions(reading.record(hand))] == actors
