import pytest

from accounts import limits
from games import tasks
from games.models import ChatLine


def history(player):
    return [line["text"] for line in player.disconnect().connect().last["chat"]]


def test_chat_reaches_everyone_survives_a_reload_and_moves_no_version(parlour):
    ann, ben = parlour.friends(start=False)
    version = ann.row.version
    ann.send("chat", text="  Shall we\nstart? ")
    assert ann.heard == ben.heard == ["Shall we start?"]
    assert (ann.row.version, history(ben)) == (version, ["Shall we start?"])


@pytest.mark.parametrize("text", ["", " \x00 ", "x" * (limits.CHAT_LENGTH + 1), 7])
def test_an_empty_or_long_line_is_refused(parlour, text):
    assert parlour.friends()[0].refusal("chat", text=text) == "bad_message"


def test_a_ranked_table_has_only_phrases_and_emotes_and_practice_has_none(parlour):
    ann, ben = parlour.ranked()
    ann.send("chat", text="Good luck")
    ann.send("chat", text="🙂")
    assert (ann.refusal("chat", text="Fold, I have aces"), ben.heard) == (
        "illegal",
        ["Good luck", "🙂"],
    )
    assert parlour.practice().refusal("chat", text="Hello!") == "illegal"


def test_nobody_speaks_before_a_ranked_deal_since_it_would_name_them(parlour):
    assert parlour.ranked(start=False)[0].connect().refusal("chat", text="Hello!") == "illegal"


@pytest.mark.parametrize("regard", ["muted", "blocked"])
def test_someone_muted_is_not_heard_by_that_player_alone(parlour, regard):
    ann, ben, cem = parlour.friends(3)
    ann.post("/api/regard", member=ben.last["you"], regard=regard)
    ben.send("chat", text="Psst")
    assert (ann.heard, history(ann), cem.heard, history(cem)) == ([], [], ["Psst"], ["Psst"])
    assert ann.get("/api/regard", player="ben").json() == {"regard": regard}
    ann.post("/api/regard", player="Ben", regard=None)
    assert history(ann) == ["Psst"]


def test_chat_is_forgotten_with_its_game(parlour, clock):
    parlour.friends()[0].send("chat", text="Hello")
    clock.shift(24 * 3600)
    tasks.sweep()
    assert not ChatLine.objects.exists()
