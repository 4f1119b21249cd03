import pytest

from games.engine.arena.holdem.note_taker import NoteTaker
from games.engine.arena.holdem.notes import Notes
from games.engine.holdem.phh.decisions import decisions, face_up
from tests.support.recorded import record

TO_THE_RIVER = "p2 cc, p1 cc, d db Kd9s4c, p1 cc, p2 cc, d db 2h, p1 cc, p2 cc, d db Jd, p1 cc"


def answer(watched, hole, play):
    """What it does in place of the last move, having watched p2 play those hands."""
    notes = Notes()
    notes.take([face_up(record(f"3c3d {cards}", line)) for cards, line in watched] * 50, [1])
    *_, (sight, _) = decisions(record(f"{hole} ????", play))
    return NoteTaker(notes)(sight)["kind"]


@pytest.mark.parametrize(("strong", "weak"), [(100, 200), (200, 100)])
def test_it_calls_the_size_that_goes_with_bluffs_and_folds_to_the_other(strong, weak):
    def bet(amount):
        return f"{TO_THE_RIVER}, p2 cbr {amount}, p1 f"

    watched = [("KsKh", bet(strong)), ("6s5h", bet(weak))]
    assert answer(watched, "9h8h", bet(strong)) == "fold"
    assert answer(watched, "9h8h", bet(weak)) != "fold"


@pytest.mark.parametrize(("reply", "kind"), [("f", "raise"), ("cc", "check")])
def test_it_bluffs_only_a_rival_seen_to_fold(reply, kind):
    river = TO_THE_RIVER.removesuffix(", p1 cc")
    holes = ["6s5h", "8s7h", "As8c", "Ac4h", "9c7c", "Js8d", "Ks7s"]
    watched = [
        (hole, f"{river}, p1 cbr {amount}, p2 {reply}")
        for hole in holes
        for amount in (100, 140, 200, 300)
    ]
    assert answer(watched, "6c3h", TO_THE_RIVER) == kind
