import pytest

from games.engine.cards import DECK
from games.lessons.registry import LESSONS
from games.tables.live import LiveTable
from games.tables.timing import thinking
from tests.support import replaying
from tests.support.players import boldest


def learner(parlour, game):
    return parlour.visitor("Ann").open(game, "lesson").connect()


def told(player):
    return [event for step in player.send("log")["steps"] for event in step["events"]]


@pytest.mark.parametrize("game", LESSONS)
def test_a_lesson_runs_to_its_end_without_bots_and_earns_nothing(parlour, monkeypatch, game):
    monkeypatch.setattr(thinking, "choose", None)
    ann, heard = learner(parlour, game), []

    def listen(message):
        assert message["ends_in"] is None
        assert len(message["legal"]) == 1
        assert message["lesson"]["before"] == len(heard)
        heard.extend(message["lesson"]["remarks"])
        assert heard[-1]["points"], "the last remark points at the move"
        return boldest(message)

    parlour.finish(ann, choose=listen)
    end = ann.last["lesson"]
    assert len(heard) + len(end["remarks"]) == end["total"]
    assert (ann.last["reward"], ann.purse) == (None, (0, 0))
    assert not ann.user.records.exists()
    assert not ann.user.achievements.exists()
    assert replaying.states(ann.row)[-1] == LiveTable(ann.row).state


@pytest.mark.parametrize("game", LESSONS)
def test_a_lessons_decks_are_whole_and_its_remarks_fit_a_phone(game):
    lesson = LESSONS[game]
    for deck in [*lesson.decks, *(deck for cue in lesson.cues for deck in cue.decks)]:
        assert sorted(deck) == sorted(DECK)
    for remark in [*lesson.farewell, *(each for cue in lesson.cues for each in cue.remarks)]:
        assert len(remark.text) <= 120


@pytest.mark.parametrize("end", ["min", "max"])
def test_the_flush_is_paid_whatever_the_learner_bets(parlour, end):
    def choose(message):
        (action,) = message["legal"]
        return {"kind": "raise", "amount": action[end]} if end in action else action

    ann = learner(parlour, "holdem")
    parlour.finish(ann, choose=choose)
    (award,) = ann.last["view"]["awards"]
    assert award["winners"] == [0]
    assert "flush" in award["hand_name"].lower()


def test_the_knock_lesson_shows_what_it_says(parlour):
    ann = learner(parlour, "knock")
    parlour.finish(ann)
    events, ada, basil = told(ann), ann.member("Ada")["seat"], ann.member("Basil")["seat"]
    assert [each["wild"] for each in events if each["kind"] == "hand"] == [None, "A", "3"]
    losses = [
        (each["seat"], each["lives"], each["knocked"]) for each in events if each["kind"] == "lose"
    ]
    assert losses == [(ada, 1, False), (ada, 2, True), (basil, 1, False)]
    assert ann.last["view"]["ending"]["cause"] == "nuclear"


def test_the_pishti_lesson_has_two_pishtis(parlour):
    ann = learner(parlour, "pishti")
    parlour.finish(ann)
    assert [each["card"] for each in told(ann) if each.get("pishti")] == ["8d", "2h"]


def test_a_move_off_the_script_is_refused(parlour):
    ann = learner(parlour, "holdem")
    assert ann.refusal("move", turn=ann.last["turn"], action={"kind": "fold"}) == "illegal"


def test_no_request_can_stack_the_deck_of_a_real_game(parlour):
    body = {"game": "holdem", "mode": "friends", "options": {"lesson": 1}}
    assert parlour.visitor().post("/api/tables", **body).json()["code"] == "bad_options"
    ann = learner(parlour, "holdem")
    parlour.finish(ann)
    assert ann.again().connect().last["lesson"] is None


def test_starting_again_gives_up_the_earlier_lesson(parlour):
    ann = learner(parlour, "knock")
    first = ann.table
    ann.open("knock", "lesson")
    home = ann.get("/").text
    assert ann.table["url"] in home
    assert first["url"] not in home
    assert ann.go_to(first).connect().last["lesson"]["remarks"] == []
