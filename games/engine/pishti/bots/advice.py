"""Hard's valuations in words, for the coach."""

from games.engine.game import Action, Appraisal, Sight, Valuation
from games.engine.pishti import scoring
from games.engine.pishti.bots import search
from games.engine.pishti.playing import captures, matches
from games.engine.pishti.state import JACK
from games.engine.pishti.view import View
from games.engine.words import estimate
from wording import Phrase, define, phrase

_EFFECTS = {
    "only_card": "It is your only card",
    "risk": "It is taken at once {risk} of the time",
    "wastes_jack": "It wastes a jack, and is taken at once {risk} of the time",
    "gives_up_capture": "It gives up a capture, and is taken at once {risk} of the time",
    "pishti": "It is a pishti, worth {points} points",
    "takes": "It takes {cards} cards with {points} showing",
}
_AHEAD = ", and comes out about {lead:.1f} points ahead of [{rival}]."

define("pishti", {"points": lambda count: "1 point" if count == 1 else f"{count or 'no'} points"})
define("pishti.label", {"play": "Play [{card}]"})
define("pishti.reason", {name: effect + "." for name, effect in _EFFECTS.items()})
define("pishti.reason", {f"{name}_ahead": effect + _AHEAD for name, effect in _EFFECTS.items()})


def appraise(sight: Sight[View], also: Action | None) -> Appraisal:
    ranked = sorted(search.prospects(sight, 1500), key=lambda each: each.value, reverse=True)
    options = [
        Valuation.phrased(
            {"kind": "play", "card": each.card},
            each.value,
            phrase("pishti.label.play", card=each.card),
            _with_lead(_effect(each, sight.view), each, ranked),
        )
        for each in ranked
    ]
    return Appraisal(options, margin=0.75)


def _effect(prospect: search.Prospect, view: View) -> Phrase:
    card, size = prospect.card, len(view.pile) + view.face_down
    if not captures(card, view.pile):
        if len(view.hand) == 1:
            return phrase("pishti.reason.only_card")
        name = "gives_up_capture" if _could_match(view) else "risk"
        name = "wastes_jack" if card[0] == JACK else name
        return phrase(f"pishti.reason.{name}", risk=estimate(prospect.answered))
    if size == 1 and matches(card, view.pile) and view.stock + sum(view.hand_sizes) > 1:
        return phrase("pishti.reason.pishti", points=scoring.pishti_points(card))
    points = phrase("pishti.points", count=scoring.points([*view.pile, card]))
    return phrase("pishti.reason.takes", cards=size + 1, points=points)


def _could_match(view: View) -> bool:
    return any(matches(card, view.pile) for card in view.hand)


def _with_lead(effect: Phrase, prospect: search.Prospect, ranked: list[search.Prospect]) -> Phrase:
    others = [each for each in ranked if each.card[0] != prospect.card[0]]
    if prospect is not ranked[0] or not others or prospect.value - others[0].value < 0.4:
        return effect
    lead = prospect.value - others[0].value
    return effect | phrase(f"{effect['key']}_ahead", lead=lead, rival=others[0].card)
