"""Hard's valuations in words, for the coach."""

from games.engine.game import Action, Appraisal, Sight, Valuation
from games.engine.knock.bots import search
from games.engine.knock.view import View
from games.engine.words import roughly

_LABELS = {
    "blind_swap": "Blind swap",
    "knock": "Knock",
    "pass": "Pass",
    "stand": "Stand",
    "swap_all": "Swap all",
}


def appraise(sight: Sight[View], also: Action | None) -> Appraisal:
    prospects = search.by_appeal(search.prospects(sight, 800, also), sight.view)
    options = [_in_words(prospect, sight.view) for prospect in prospects]
    if {"kind": "nuclear"} in sight.legal:
        reason = "It costs every other player a life at once, at no risk to you."
        options.insert(0, Valuation({"kind": "nuclear"}, 1.0, "Go Nuclear", reason))
    return Appraisal(options, margin=0.06)


def _in_words(prospect: search.Prospect, view: View) -> Valuation:
    action, kind = prospect.action, prospect.action["kind"]
    label, made = _LABELS.get(kind, ""), view.board_name if kind == "swap_all" else view.hand_name
    if kind == "swap_one":
        label = f"Swap [{action['give']}] for [{action['take']}]"
        made = view.swap_names[view.hand.index(action["give"])][view.board.index(action["take"])]
    holding = "five unseen cards" if kind == "blind_swap" else _with_article(str(made))
    reason = f"With {holding}, you end up worst {roughly(prospect.risk)} of the time"
    double = kind == "knock" and view.seat is not None and view.lives[view.seat] > 1
    return Valuation(
        action, prospect.value, label, reason + (", at double cost." if double else ".")
    )


def _with_article(hand_name: str) -> str:
    name = hand_name.lower()
    if not any(word in name for word in ("flush", "straight", "house", "pair of")):
        return name
    return f"{'an' if name[0] in 'ae' else 'a'} {name}"
