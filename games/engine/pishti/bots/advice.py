"""Hard's valuations in words, for the coach."""

from games.engine.game import Action, Appraisal, Sight, Valuation
from games.engine.pishti import scoring
from games.engine.pishti.bots import search
from games.engine.pishti.playing import captures, matches
from games.engine.pishti.state import JACK
from games.engine.pishti.view import View
from games.engine.words import roughly


def appraise(sight: Sight[View], also: Action | None) -> Appraisal:
    ranked = sorted(search.prospects(sight, 1500), key=lambda each: each.value, reverse=True)
    options = [
        Valuation(
            {"kind": "play", "card": each.card},
            each.value,
            f"Play [{each.card}]",
            _effect(each, sight.view) + _standing(each, ranked),
        )
        for each in ranked
    ]
    return Appraisal(options, margin=0.75)


def _effect(prospect: search.Prospect, view: View) -> str:
    card, size = prospect.card, len(view.pile) + view.face_down
    if not captures(card, view.pile):
        if len(view.hand) == 1:
            return "It is your only card"
        waste = "wastes a jack" if card[0] == JACK else "gives up a capture" * _could_match(view)
        risk = f"is taken at once {roughly(prospect.answered)} of the time"
        return f"It {waste}, and {risk}" if waste else f"It {risk}"
    if size == 1 and matches(card, view.pile) and view.stock + sum(view.hand_sizes) > 1:
        return f"It is a pishti, worth {scoring.pishti_points(card)} points"
    return f"It takes {size + 1} cards with {_points(scoring.points([*view.pile, card]))} showing"


def _could_match(view: View) -> bool:
    return any(matches(card, view.pile) for card in view.hand)


def _standing(prospect: search.Prospect, ranked: list[search.Prospect]) -> str:
    others = [each for each in ranked if each.card[0] != prospect.card[0]]
    if prospect is not ranked[0] or not others or prospect.value - others[0].value < 0.4:
        return "."
    lead = prospect.value - others[0].value
    return f", and comes out about {lead:.1f} points ahead of [{others[0].card}]."


def _points(count: int) -> str:
    return "1 point" if count == 1 else f"{count or 'no'} points"
