"""Hard's valuations in words, for the coach."""

from functools import partial

from games.engine.cards import Card
from games.engine.game import Action, Appraisal, Sight, Valuation
from games.engine.pishti import scoring
from games.engine.pishti.bots import bluffing, claim_advice, search
from games.engine.pishti.bots.guessing import TRIES
from games.engine.pishti.playing import captures, matches
from games.engine.pishti.state import JACK
from games.engine.pishti.view import View
from games.engine.words import alternatives, compared, estimate, followed_by, made_instead, percent
from wording import N_, Phrase, _, define, n_, phrase, worded

_EFFECTS = {
    "only_card": N_("It is your only card."),
    "risk": N_("It is taken at once {risk} of the time."),
    "wastes_jack": N_("It wastes a jack, and is taken at once {risk} of the time."),
    "gives_up_capture": N_("It gives up a capture, and is taken at once {risk} of the time."),
    "pishti": N_("It is a pishti, worth {points} points."),
    "takes": N_("It takes {cards} cards with {points} showing."),
}
_COMPARISONS = {
    "ahead": N_("It comes out about {lead:.1f} points ahead of [{rival}]."),
    "riskier": N_(
        "For [{rival}] it is {risk}, but this card ends the round about {lead:.1f} points ahead."
    ),
    "patient": N_(
        "Even so, it ends the round about {lead:.1f} points ahead of capturing with [{rival}]."
    ),
    "safer": N_("For [{rival}] it is {risk}, and there is little else between them."),
    "level": N_("Playing [{rival}] does about as well."),
    "all_alike": N_("No other card does better."),
}
#: In points. Between cards this near, the one that looks better is advised.
_TIE = 0.2


def _points(count: int) -> str:
    return n_("{count} point", "{count} points", count) if count else _("no points")


def _effect_and_lead(name: str, /, **parts: object) -> str:
    effect = phrase(f"pishti.reason.{name}", **parts)
    return worded(phrase("pishti.reason.ahead", reason=effect, **parts))


define("pishti", {"points": _points})
define("pishti.label", {"play": N_("Play [{card}]")})
define("pishti.reason", _EFFECTS)
define("pishti.reason", {name: followed_by(each) for name, each in _COMPARISONS.items()})
# Only stored reviews have these.
define("pishti.reason", {f"{name}_ahead": partial(_effect_and_lead, name) for name in _EFFECTS})


def appraise(sight: Sight[View], also: Action | None) -> Appraisal:
    if sight.view.claimant is not None:
        return claim_advice.answers(sight.view)
    plays = _plays(sight, also)
    if bluffing.may_claim(sight):
        return claim_advice.with_claims(plays, sight.view, also)
    return plays


def _plays(sight: Sight[View], also: Action | None) -> Appraisal:
    found = search.prospects(sight, 1500 * sight.effort, TRIES * sight.effort)
    ranked = sorted(found, key=lambda each: each.value, reverse=True)
    advised = _advised(ranked, sight.view)
    ranked.sort(key=lambda each: each is not advised)
    options = [
        Valuation.phrased(
            {"kind": "play", "card": each.card},
            each.value,
            phrase("pishti.label.play", card=each.card),
            _effect(each, sight.view),
        )
        for each in ranked
    ]
    if rivals := [each for each in (made_instead(options, also), *alternatives(options)) if each]:
        options[0] = _justified(options[0], advised, ranked[options.index(rivals[0])], sight.view)
    elif ranked[1:]:
        options[0] = compared(options[0], "pishti.reason.all_alike")
    return Appraisal(options, margin=0.75)


def _looks(prospect: search.Prospect, view: View) -> tuple[int, int]:
    """How good a card's own sentence makes it seem: what it takes, or else how safe it is."""
    card = prospect.card
    if not captures(card, view.pile):
        return 0, -percent(prospect.answered)
    return 1 + _is_pishti(card, view), scoring.points([card])


def _advised(ranked: list[search.Prospect], view: View) -> search.Prospect:
    best = ranked[0]
    for each in ranked[1:]:
        if best.value - each.value < _TIE and _looks(each, view) > _looks(best, view):
            best = each
    return best


def _justified(
    best: Valuation, advised: search.Prospect, rival: search.Prospect, view: View
) -> Valuation:
    lead, own, theirs = advised.value - rival.value, _looks(advised, view), _looks(rival, view)
    if theirs > own:
        name = "patient" if theirs[0] else "riskier"
    elif lead >= _TIE:
        name = "ahead"
    else:
        name = "safer" if own > theirs and not own[0] else "level"
    risk = estimate(rival.answered)
    return compared(best, f"pishti.reason.{name}", lead=lead, rival=rival.card, risk=risk)


def _effect(prospect: search.Prospect, view: View) -> Phrase:
    card, size = prospect.card, len(view.pile) + view.face_down
    if not captures(card, view.pile):
        if len(view.hand) == 1:
            return phrase("pishti.reason.only_card")
        name = "gives_up_capture" if _could_match(view) else "risk"
        name = "wastes_jack" if card[0] == JACK else name
        return phrase(f"pishti.reason.{name}", risk=estimate(prospect.answered))
    if _is_pishti(card, view):
        return phrase("pishti.reason.pishti", points=scoring.pishti_points(card))
    points = phrase("pishti.points", count=scoring.points([*view.pile, card]))
    return phrase("pishti.reason.takes", cards=size + 1, points=points)


def _could_match(view: View) -> bool:
    return any(matches(card, view.pile) for card in view.hand)


def _is_pishti(card: Card, view: View) -> bool:
    alone = len(view.pile) + view.face_down == 1
    return alone and matches(card, view.pile) and view.stock + sum(view.hand_sizes) > 1
