import io
import json
import re
import sys

import pytest
from django.core.management import CommandError, call_command

from games.engine.arena import bouts, figures
from games.engine.arena.bouts import Bout
from games.engine.options import check_options
from games.engine.registry import GAMES
from tests.support.needs import ROOT


def arena(line):
    out = io.StringIO()
    call_command("arena", *line.split(), stdout=out)
    return json.loads(out.getvalue()) if "--json" in line else out.getvalue()


def results(report):
    return [{key: bot[key] for key in bot.keys() - {"mean_ms", "p99_ms"}} for bot in report["bots"]]


def test_whole_games_are_reported_in_the_order_given_and_repeat_on_any_number_of_cores():
    line = "knock random normal easy --games 31 --seed 4 --option lives=2 --json"
    report = arena(f"{line} --jobs 2")
    assert report["games"] == 31
    assert [bot["name"] for bot in report["bots"]] == ["random", "normal", "easy"]
    rates = [bot["win_rate"] for bot in report["bots"]]
    assert (sum(rates), min(rates)) == (pytest.approx(1), rates[0])
    assert all(bot["ci95"][0] <= bot["win_rate"] <= bot["ci95"][1] for bot in report["bots"])
    assert results(report) == results(arena(f"{line} --jobs 1"))
    assert results(report) != results(arena(f"{line} --seed 5"))


def test_mirrored_deals_cancel_the_luck_between_equal_bots():
    report = arena("holdem always-call always-call always-call --hands 100 --stack 20 --json")
    assert (report["unit"], report["hands"]) == ("bb/100", 108)
    assert results(report)[0] == {"name": "always-call", "gain": 0, "ci95": [0, 0]}


def test_counting_beats_greedy_at_pishti_and_partners_win_together():
    assert arena("pishti normal greedy --deals 100 --json")["bots"][0]["ci95"][0] > 0
    first, second, partner, _ = bouts.play(
        Bout("pishti", ("normal", "random") * 2, {"target": 51}, "0", rotations=4)
    )
    assert first.total == partner.total == 4 - second.total


@pytest.mark.parametrize(("game", "hands"), [("holdem", 12), ("knock", 6), ("pishti", 2)])
def test_a_hurried_hard_plays_otherwise_and_a_seed_still_reproduces(game, hands):
    def gain(bot):
        return bouts.play(Bout(game, (bot, "normal"), {}, "0", 2, hands, stack=50))[0].total

    assert gain("hurried") == gain("hurried") != gain("hard")


def test_single_hands_are_played_by_the_house_rules():
    line = "holdem always-all-in random random random --hands 40 --stack 2 --json"
    rules = ["", "--option ante=big_blind", "--preset ring --option straddle=true"]
    assert len({arena(f"{line} {each} --jobs 1")["bots"][0]["gain"] for each in rules}) == 3


def test_a_games_length_counts_its_rebuys_and_its_timed_levels():
    def seconds(**options):
        return bouts.length(Bout("holdem", ("always-all-in",) * 2, options, "0", rotations=1))

    # Two decisions, the deal, the cards turned up, two streets and the award.
    assert seconds() == pytest.approx(2 * 5 + 0.8 + 1.6 + 2 * 1.4 + 6)
    assert 120 < seconds(blinds="timed", level_minutes=1, entry_levels=2) < 240


def test_every_preset_can_be_played_and_has_a_length_at_each_size():
    for game in GAMES.values():
        for preset in game.presets:
            game.check(check_options([*game.options, *game.house_rules], preset.options))
            sizes = () if game.floor.is_ring(preset.options) else game.seat_counts
            assert tuple(preset.minutes) == sizes


def test_the_plain_report_names_its_unit():
    assert "lives a hand over 20 hands" in arena("knock greedy random --hands 20")
    assert "Wins in 1 game" in arena("holdem random always-all-in --games 1")
    assert "10 seats" in arena("holdem always-all-in --lengths --games 1 --jobs 1")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("holdem hard greedy", "no bot 'greedy'"),
        ("pishti easy easy easy easy easy", "a bot for each seat"),
        ("knock easy easy --games 0", "from 1 up"),
        ("knock easy easy --option lives=9", "lives"),
        ("holdem easy easy --preset long", "Choose from: usual"),
        ("holdem easy easy --preset ring", "--hands"),
        ("holdem easy easy --option stack=5", "cover the big blind"),
        ("holdem easy --lengths --hands 5", "whole games"),
        ("holdem easy no_such_module:choose", "no module 'no_such_module'"),
        ("holdem easy json:choose", "no function 'choose'"),
        ("holdem easy ./bot.py:choose", "as module:function"),
        ("holdem note-taker easy", "with --hands"),
        ("holdem note-taker easy easy --hands 9", "one other bot"),
        ("knock note-taker easy --hands 9", "plays hold'em"),
        ("bridge easy easy", "invalid choice"),
    ],
)
def test_a_bad_request_names_its_fault(line, cause):
    with pytest.raises(CommandError, match=cause):
        arena(line)


@pytest.fixture
def my_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path / "my_bot.py"
    sys.modules.pop("my_bot", None)


def test_the_manuals_bot_plays_from_the_current_directory(my_bot):
    manual = (ROOT / "docs" / "arena.md").read_text()
    my_bot.write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1])
    mine, _ = arena("holdem my_bot:choose always-call --hands 200 --jobs 1 --json")["bots"]
    assert (mine["name"], mine["gain"] > 0) == ("my_bot:choose", True)
    assert 0 <= mine["mean_ms"] < 50


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_module", "Importing my_bot failed.*no_such_module"),
        ("choose = lambda sight: 1 / 0", "my_bot:choose failed.*line 1.*ZeroDivisionError"),
        ("choose = lambda sight: 'fold'", "my_bot:choose returned 'fold'"),
        ("choose = lambda sight: {'kind': 'knock'}", "my_bot:choose played {'kind': 'knock'}"),
    ],
)
def test_a_broken_bot_is_named_with_its_fault(my_bot, source, cause):
    my_bot.write_text(source)
    with pytest.raises(CommandError, match=f"(?s){cause}"):
        arena("holdem my_bot:choose always-call --hands 20 --jobs 1")


def test_the_note_taker_repeats_on_any_number_of_cores():
    line = "holdem note-taker always-all-in --hands 20 --watch 16 --stack 5 --json"
    assert results(arena(f"{line} --jobs 1")) == results(arena(f"{line} --jobs 2"))


def test_intervals_are_the_textbook_ones():
    assert figures.win_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert figures.mean_interval(list(range(10))) == pytest.approx((2.334, 6.666), abs=0.01)
