"""Hard's valuations in words, for the coach."""

from games.engine.game import Action, Appraisal, Sight, Valuation
from games.engine.knock.bots import search
from games.engine.knock.bots.effort import FULL
from games.engine.knock.view import View, swapped
from games.engine.poker.names import hand_phrase
from games.engine.poker.ranking import Strength, strength
from games.engine.words import compared, estimate, followed_by, made_instead, percent
from wording import N_, Phrase, define, lower_first, phrase, reader

_MARGIN = 0.06


def appraise(sight: Sight[View], also: Action | None) -> Appraisal:
    view = sight.view
    effort = FULL.times(sight.effort)
    found = search.by_appeal(search.prospects(sight, 800 * sight.effort, also, effort), view)
    advised = next(each for each in found if _defensible(each, found))
    rest = sorted((each for each in found if each is not advised), key=lambda each: -each.value)
    options = [
        _valuation(each.action, each.value, _reason(each, view)) for each in (advised, *rest)
    ]
    if {"kind": "nuclear"} in sight.legal:
        options.insert(0, _valuation({"kind": "nuclear"}, 1.0, phrase("knock.reason.nuclear")))
    else:
        made = made_instead(options, also)
        rival = rest[options.index(made) - 1] if made else _temptation(advised, rest, view)
        options[0] = _justified(options[0], advised, rival, view)
    return Appraisal(options, _MARGIN)


def _defensible(prospect: search.Prospect, found: list[search.Prospect]) -> bool:
    """Hard has tastes, such as for ending a long hand, which the figures must not go against."""
    if prospect.action["kind"] == "knock":
        # A hand that will probably lose wants every last chance.
        allowance = _MARGIN / 2 if prospect.risk < 0.5 else 0
        return all(each.value - prospect.value <= allowance for each in found)
    return not any(
        each.value > prospect.value and percent(each.risk) < percent(prospect.risk)
        for each in found
    )


def _temptation(
    advised: search.Prospect, rest: list[search.Prospect], view: View
) -> search.Prospect:
    """What a player would do instead: make a higher kind of hand, or another kind of move."""

    def category(prospect: search.Prospect) -> int:
        return _made(prospect.action, view)[0] if view.board_name else 0

    higher = [each for each in rest if category(each) > category(advised)]
    unlike = [each for each in rest if each.action["kind"] != advised.action["kind"]]
    return (higher or unlike)[0]


def _justified(
    best: Valuation, advised: search.Prospect, rival: search.Prospect, view: View
) -> Valuation:
    more = percent(advised.risk) - percent(rival.risk)
    name = "safer" if more < 0 else "as_safe" if not more else "cheaper"
    if advised.action["kind"] == "knock" and advised.value < rival.value:
        name = "sooner"
    elif more < 0 and _doubled(advised.action, view):
        name = "worth_double"
    instead = phrase("knock.instead", label=_label(rival.action))
    return compared(best, f"knock.reason.{name}", rival=instead, risk=estimate(rival.risk))


def _valuation(action: Action, value: float, reason: Phrase) -> Valuation:
    return Valuation.phrased(action, value, _label(action), reason)


def _label(action: Action) -> Phrase:
    cards = {name: card for name, card in action.items() if name != "kind"}
    return phrase(f"knock.label.{action['kind']}", **cards)


def _doubled(action: Action, view: View) -> bool:
    return action["kind"] == "knock" and view.seat is not None and view.lives[view.seat] > 1


def _made(action: Action, view: View) -> Strength:
    """The hand after any move but a blind swap."""
    cards = view.hand
    if action["kind"] == "swap_one":
        cards = swapped(cards, action["give"], action["take"])
    elif action["kind"] == "swap_all":
        cards = [card for card in view.board if card]
    return strength(cards, view.wild)


def _reason(prospect: search.Prospect, view: View) -> Phrase:
    kind, risk = prospect.action["kind"], estimate(prospect.risk)
    if kind == "blind_swap":
        return phrase("knock.reason.unseen", risk=risk)
    held, made = strength(view.hand, view.wild), _made(prospect.action, view)
    name = "risk"
    if _doubled(prospect.action, view):
        name = "double_risk"
    elif made > held:
        name = "kicker" if hand_phrase(made) == hand_phrase(held) else "improves"
    holding = phrase("knock.holding", hand=hand_phrase(made))
    return phrase(f"knock.reason.{name}", holding=holding, risk=risk)


def _holding(hand: str) -> str:
    """The phrase has only the hand's name, to which English adds an article."""
    name = lower_first(hand)
    is_english = reader.current().language.startswith("en")
    if is_english and any(word in name for word in ("flush", "straight", "house", "pair of")):
        return f"{'an' if name[0] in 'ae' else 'a'} {name}"
    return name


define("knock", {"holding": _holding, "instead": lambda label: label})
define(
    "knock.label",
    {
        "blind_swap": N_("Blind swap"),
        "knock": N_("Knock"),
        "nuclear": N_("Go Nuclear"),
        "pass": N_("Pass"),
        "stand": N_("Stand"),
        "swap_all": N_("Swap all"),
        "swap_one": N_("Swap [{give}] for [{take}]"),
    },
)
define(
    "knock.reason",
    {
        "risk": N_("With {holding}, you end up worst {risk} of the time."),
        "double_risk": N_("With {holding}, you end up worst {risk} of the time, at double cost."),
        "improves": N_("That improves you to {holding}. You end up worst {risk} of the time."),
        "kicker": N_(
            "That adds a better kicker to {holding}. You end up worst {risk} of the time."
        ),
        "unseen": N_("With five unseen cards, you end up worst {risk} of the time."),
        "nuclear": N_("It costs every other player a life at once, at no risk to you."),
        "safer": followed_by(N_("If you choose “{rival}”, it is {risk}.")),
        "worth_double": followed_by(
            N_("If you choose “{rival}”, it is {risk}, so the knock is worth it.")
        ),
        "as_safe": followed_by(N_("It is no safer to choose “{rival}”.")),
        "cheaper": followed_by(
            N_("If you choose “{rival}”, it is {risk}, but that more often costs two lives.")
        ),
        "sooner": followed_by(
            N_("If you choose “{rival}”, it is {risk}: too little in it to wait.")
        ),
    },
)
