"""The coach's judgement in words."""

from games.engine.game import Action, Appraisal, Sight, Valuation
from games.engine.holdem.bots import hard
from games.engine.holdem.bots.valuing import Prospect, Valuer
from games.engine.holdem.coach import insights, judging, reasons
from games.engine.holdem.view import View
from games.engine.words import compared, estimate, made_instead, percent
from wording import Phrase, define, phrase

define("holdem.label", reasons.LABELS)
define("holdem.doing", reasons.DOINGS)
define("holdem.odds", reasons.ODDS)
define("holdem.reason", reasons.REASONS)


def appraise(sight: Sight[View], also: Action | None) -> Appraisal:
    valuer = Valuer(sight, exact=True)
    ranked, margin, mix = judging.judge(sight, valuer, also)
    call = next(each for each in ranked if each.action["kind"] in ("check", "call"))
    mixed = {"call", "fold"} <= {action["kind"] for action, _ in mix}
    options = [
        Valuation.phrased(
            each.action,
            each.value,
            _named("label", each.action, valuer),
            _reason(each, call, valuer, mixed=mixed),
        )
        for each in ranked
    ]
    no_limp = not mix and call not in hard.playable(valuer, ranked)
    if no_limp and options[0].action["kind"] == "fold":
        options[0] = _no_limp(options[0], ranked)
    quiet = ("fold",) if no_limp else ("fold", "check", "call")
    passive = next(each for each in options if each.action["kind"] in quiet)
    options[0] = _justified(options[0], made_instead(options, also) or passive, valuer)
    rival, view = _main_rival(valuer), sight.view
    weights = valuer.reading.ranges[rival]
    shown = insights.insight(ranked[0], valuer.spot, mix, rival, weights, view.hand, view.board)
    # The margin grows with the pot, so calling all in with anything would never be a blunder.
    ruin = max(2 * margin, view.stacks[valuer.seat] / 3)
    return Appraisal(options, margin, shown, ruin)


def _main_rival(valuer: Valuer) -> int:
    """The last raiser, or else whoever has put in most."""
    betting = valuer.betting
    return max(valuer.rivals, key=lambda seat: (seat == betting.raiser, betting.staked[seat]))


def _named(topic: str, action: Action, valuer: Valuer) -> Phrase:
    if action["kind"] == "call":
        return phrase(f"holdem.{topic}.call", amount=valuer.spot.to_call)
    if action["kind"] != "raise":
        return phrase(f"holdem.{topic}.{action['kind']}")
    if action["amount"] == valuer.legal[-1]["max"]:
        return phrase(f"holdem.{topic}.all_in")
    name = "raise" if valuer.spot.to_match else "bet"
    return phrase(f"holdem.{topic}.{name}", amount=action["amount"])


def _reason(prospect: Prospect, call: Prospect, valuer: Valuer, *, mixed: bool) -> Phrase:
    def because(name: str, **parts: object) -> Phrase:
        equity = estimate(prospect.equity)
        return phrase(f"holdem.reason.{name}", pot=valuer.spot.pot, equity=equity, **parts)

    kind = prospect.action["kind"]
    if kind == "raise" and prospect.folds > 0.01:
        return because("may_take_it", folds=estimate(prospect.folds))
    if kind == "raise":
        return because("will_be_called")
    if not valuer.spot.to_call:
        return because("free" if kind == "check" else "needless_fold")
    return _odds(call, valuer, mixed=mixed)


def _odds(call: Prospect, valuer: Valuer, *, mixed: bool) -> Phrase:
    """For calling and folding alike. Its last figure is on the side of whichever is better."""
    spot, (pot, equity) = valuer.spot, valuer.showdown()
    # A spot's pot stops at what a rival can match, but a leaver may have bet more than that.
    staked = valuer.betting.staked
    matched = sum(min(chips, staked[valuer.seat] + spot.to_call) for chips in staked)
    in_pot = max(spot.pot, valuer.betting.dead + matched)
    winnings = max(in_pot, round(pot) - spot.to_call)
    needed = spot.to_call / (winnings + spot.to_call)
    grown = "pot_with_calls" if winnings > in_pot else "pot"
    odds = phrase(
        "holdem.reason.odds",
        to_call=spot.to_call,
        winnings=phrase(f"holdem.odds.{grown}", pot=winnings),
        needed=phrase("holdem.odds.needed", share=needed),
        equity=estimate(equity),
    )
    if mixed:
        return odds | phrase("holdem.reason.odds_mixed")
    side = 1 if call.value > 0 else -1
    if side * (percent(equity) - percent(needed)) > 0:
        return odds
    # The share that would give the call its value, if there were no more betting.
    worth = (call.value + spot.to_call) / (winnings + spot.to_call)
    if percent(worth) == percent(equity):
        return odds | phrase("holdem.reason.odds_level")
    name = "odds_improved" if side > 0 else "odds_spoilt"
    return odds | phrase(f"holdem.reason.{name}", worth=estimate(worth))


def _no_limp(fold: Valuation, every: list[Prospect]) -> Valuation:
    """The odds may favour a call here, but Hard never limps."""
    tried = max((each for each in every if "amount" in each.action), key=lambda each: each.value)
    figures = {"folds": estimate(tried.folds), "equity": estimate(tried.equity)}
    reason = phrase("holdem.reason.raise_or_fold", **figures)
    return Valuation.phrased(fold.action, fold.value, phrase("holdem.label.fold"), reason)


def _justified(best: Valuation, rival: Valuation, valuer: Valuer) -> Valuation:
    """The odds decide between calling and folding. A bet's figures need a total to compare."""
    if "amount" not in best.action | rival.action:
        return best
    lead, doing = round(best.value - rival.value), _named("doing", rival.action, valuer)
    if not lead:
        return compared(best, "holdem.reason.level", rival=doing)
    return compared(best, "holdem.reason.ahead", lead=lead, rival=doing)
