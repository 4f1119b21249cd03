"""What the coach makes of claiming a pishti, and of answering a claim."""

from games.engine.game import Action, Appraisal, Valuation
from games.engine.pishti import scoring
from games.engine.pishti.bots.bluffing import PILE, Dare
from games.engine.pishti.playing import captures, matches
from games.engine.pishti.view import View
from games.engine.words import estimate
from wording import N_, define, phrase

#: In prizes. These values rest on a guess at the other player.
MARGIN = 0.25

define(
    "pishti.label",
    {"claim": N_("Claim with [{card}]"), "believe": N_("Believe"), "challenge": N_("Challenge")},
)
define(
    "pishti.claim",
    {
        "true": N_(
            "It is a pishti, worth {points} points, and double if it is challenged, which "
            "happens {risk} of the time."
        ),
        "bluff": N_(
            "It is a bluff that wins {points} points if believed. It is challenged {risk} of "
            "the time, which gives away {double}."
        ),
        "not_worth_it": N_(
            "A bluff would be challenged {risk} of the time, which gives away {double} points."
        ),
        "answer": N_("It is a bluff {chance} of the time, and a challenge pays from {needed:.0%}."),
    },
)


def answers(view: View) -> Appraisal:
    dare = Dare(view, view.gone)
    chance, gain = dare.if_challenged()
    reason = phrase("pishti.claim.answer", chance=estimate(chance), needed=dare.worth_challenging)
    believed = -(dare.prize + PILE) * dare.rival
    options = [
        Valuation.phrased({"kind": kind}, value, phrase(f"pishti.label.{kind}"), reason)
        for kind, value in (("believe", believed), ("challenge", believed + gain))
    ]
    return Appraisal(sorted(options, key=lambda each: -each.value), MARGIN * dare.prize)


def with_claims(plays: Appraisal, view: View, made: Action | None) -> Appraisal:
    """Each card's claim is valued by how it differs from playing that card face up."""
    dare = Dare(view, view.gone)
    claims = [_claim(play, dare, view) for play in plays.options]
    face_up = plays.options
    only_doubt = len(view.hand) == 1 or (made and made["kind"] == "claim")
    if only_doubt and not captures(face_up[0].action["card"], view.pile):
        face_up = [_instead_of_bluffing(face_up[0], dare), *face_up[1:]]
    options, margin = [*face_up, *claims], MARGIN * dare.prize
    best = max(claims, key=lambda each: each.value)
    # A bluff that only breaks even is for now and then, and is not advised.
    needed = 0 if matches(best.action["card"], view.pile) else margin
    advised = best if best.value > face_up[0].value + needed else face_up[0]
    options.sort(key=lambda each: (each is not advised, -each.value))
    return Appraisal(options, margin)


def _instead_of_bluffing(play: Valuation, dare: Dare) -> Valuation:
    """For when the question is whether to bluff, and not which card to play."""
    assert play.label_phrase
    risk = estimate(dare.if_bluffed()[0])
    reason = phrase("pishti.claim.not_worth_it", risk=risk, double=2 * dare.prize)
    return Valuation.phrased(play.action, play.value, play.label_phrase, reason)


def _claim(play: Valuation, dare: Dare, view: View) -> Valuation:
    card = play.action["card"]
    if matches(card, view.pile):
        name, risk = "true", dare.if_true()
        gain = risk * dare.prize
    else:
        name, (risk, gain) = "bluff", dare.if_bluffed()
        taken = PILE + scoring.points([card, *view.pile])
        # A jack that is played face up takes the pile for certain.
        gain += (1 - risk) * (taken - PILE) - taken * captures(card, view.pile)
    stakes = {"points": dare.prize, "double": 2 * dare.prize}
    return Valuation.phrased(
        {"kind": "claim", "card": card},
        play.value + gain,
        phrase("pishti.label.claim", card=card),
        phrase(f"pishti.claim.{name}", risk=estimate(risk), **stakes),
    )
