"""Hard's valuations in words, for the coach."""

from games.engine.game import Action, Appraisal, Sight, Valuation
from games.engine.knock.bots import search
from games.engine.knock.view import View, swapped
from games.engine.poker.names import hand_phrase
from games.engine.poker.ranking import strength
from games.engine.words import estimate
from wording import Phrase, define, phrase


def appraise(sight: Sight[View], also: Action | None) -> Appraisal:
    prospects = search.by_appeal(search.prospects(sight, 800, also), sight.view)
    options = [_valuation(each.action, each.value, _reason(each, sight.view)) for each in prospects]
    if {"kind": "nuclear"} in sight.legal:
        options.insert(0, _valuation({"kind": "nuclear"}, 1.0, phrase("knock.reason.nuclear")))
    return Appraisal(options, margin=0.06)


def _valuation(action: Action, value: float, reason: Phrase) -> Valuation:
    cards = {name: card for name, card in action.items() if name != "kind"}
    return Valuation.phrased(
        action, value, phrase(f"knock.label.{action['kind']}", **cards), reason
    )


def _reason(prospect: search.Prospect, view: View) -> Phrase:
    action, kind, risk = prospect.action, prospect.action["kind"], estimate(prospect.risk)
    if kind == "blind_swap":
        return phrase("knock.reason.unseen", risk=risk)
    cards = view.hand
    if kind == "swap_one":
        cards = swapped(cards, action["give"], action["take"])
    elif kind == "swap_all":
        cards = [card for card in view.board if card]
    holding = phrase("knock.holding", hand=hand_phrase(strength(cards, view.wild)))
    double = kind == "knock" and view.seat is not None and view.lives[view.seat] > 1
    key = "knock.reason.double_risk" if double else "knock.reason.risk"
    return phrase(key, holding=holding, risk=risk)


def _with_article(hand: str) -> str:
    name = hand.lower()
    if not any(word in name for word in ("flush", "straight", "house", "pair of")):
        return name
    return f"{'an' if name[0] in 'ae' else 'a'} {name}"


define("knock", {"holding": _with_article})
define(
    "knock.label",
    {
        "blind_swap": "Blind swap",
        "knock": "Knock",
        "nuclear": "Go Nuclear",
        "pass": "Pass",
        "stand": "Stand",
        "swap_all": "Swap all",
        "swap_one": "Swap [{give}] for [{take}]",
    },
)
define(
    "knock.reason",
    {
        "risk": "With {holding}, you end up worst {risk} of the time.",
        "double_risk": "With {holding}, you end up worst {risk} of the time, at double cost.",
        "unseen": "With five unseen cards, you end up worst {risk} of the time.",
        "nuclear": "It costs every other player a life at once, at no risk to you.",
    },
)
