"""The words for each option, and for what it comes to. `bots.advice` chooses among them."""

from games.engine.words import followed_by, percent
from wording import N_, Wording, _, figure, n_, p_


def _needed(share: float) -> str:
    return figure(percent(share) / 100, ".0%") if percent(share) else _("under 1%")


def _ahead(reason: str, lead: int, rival: str) -> str:
    beats = n_(
        "That beats {rival} by about {count} chip.",
        "That beats {rival} by about {count} chips.",
        lead,
        rival=rival,
    )
    return f"{reason} {beats}"


LABELS: dict[str, Wording] = {
    "fold": lambda: p_("poker move", "Fold"),
    "check": lambda: p_("poker move", "Check"),
    "call": N_("Call {amount}"),
    "bet": N_("Bet {amount}"),
    "raise": N_("Raise to {amount}"),
    "all_in": N_("All in"),
}
DOINGS: dict[str, Wording] = {
    # Translators: A poker move as a noun, for {rival} in "That beats {rival} by about…".
    "fold": N_("folding"),
    "check": N_("checking"),
    "call": N_("calling"),
    "bet": N_("betting {amount}"),
    "raise": N_("raising to {amount}"),
    "all_in": N_("going all in"),
}
ODDS: dict[str, Wording] = {
    "pot": "{pot}",
    # Translators: The {winnings} in "Calling {to_call} to win {winnings} needs…".
    "pot_with_calls": N_("about {pot}, counting likely callers,"),
    "needed": _needed,
}
REASONS: dict[str, Wording] = {
    # Translators: The coach gives a chance as "about 40%", "under 1%" or "over 99%".
    "may_take_it": N_(
        "Everyone folds {folds} of the time, leaving you the {pot}. "
        "If called, you win {equity} of the time."
    ),
    "will_be_called": N_("There is {pot} to play for. If called, you win {equity} of the time."),
    "free": N_("You have {equity} of a pot of {pot}, and can stay in free."),
    "needless_fold": N_("That gives up {equity} of a pot of {pot} for nothing."),
    "odds": N_("Calling {to_call} to win {winnings} needs {needed}; you have {equity}."),
    "odds_level": N_(
        "Calling {to_call} to win {winnings} needs {needed}; you have {equity}, so it is close."
    ),
    "odds_mixed": N_(
        "Calling {to_call} to win {winnings} needs {needed}; you have {equity}. "
        "All told, calling and folding come to the same."
    ),
    "odds_improved": N_(
        "Calling {to_call} to win {winnings} needs {needed}; you have {equity}, "
        "but the betting to come makes that worth {worth}."
    ),
    "odds_spoilt": N_(
        "Calling {to_call} to win {winnings} needs {needed}; you have {equity}, "
        "but the betting to come cuts that to {worth}."
    ),
    "raise_or_fold": N_(
        "With nobody in yet it is raise or fold, and a raise does not pay: "
        "everyone folds {folds} of the time, and if called you win {equity}."
    ),
    "ahead": _ahead,
    "level": followed_by(N_("There is little between that and {rival}.")),
    # Only stored reviews have these.
    "price": N_("Calling {to_call} to win {pot} needs {needed:.0%}; you have {equity}."),
    "price_but_draw": N_(
        "Calling {to_call} to win {pot} needs {needed:.0%}; you have {equity}, "
        "but stand to win more when you hit."
    ),
    "price_but_more_to_win": N_(
        "Calling {to_call} to win {pot} needs {needed:.0%}; you have {equity}, "
        "but there is more to be won."
    ),
    "price_but_more_betting": N_(
        "Calling {to_call} to win {pot} needs {needed:.0%}; you have {equity}, "
        "but more betting may come."
    ),
}
