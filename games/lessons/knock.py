"""Three short hands: swapping and a sound knock, a wild card and a rash knock, and Nuclear."""

from games.engine.cards import Card
from games.lessons.script import Lesson, dealt, next_hand, say, stacked, they, you
from wording import N_


def _deck(*hands: str, board: str) -> list[Card]:
    """The hands are from the button's left."""
    return stacked([*dealt(*hands), *board.split()])


#: Seats Ada on the button, then the learner, then Basil.
_DRAW = stacked(["Td", "Ks", "5c"])

_FIRST_HAND = (
    you(
        "blind_swap",
        say(N_("You have three lives. In each hand, the worst five cards lose one."), "score"),
        say(
            N_(
                "Play starts with the blind orbit: the board is face down. "
                "You may pass, or take it unseen."
            ),
            "board",
        ),
        say(N_("Nine high could hardly be worse. Take your chance: Blind swap."), "swap-all"),
    ),
    they("swap_one", give="Qc", take="9d"),
    they("stand"),
    you(
        "swap_one",
        say(
            N_(
                "You found two queens. Your old hand became the board, face up, "
                "and Basil has left [Qc] on it."
            ),
            "board",
        ),
        say(N_("Make it three queens: pick your [3s], then [Qc], then Swap."), "3s", "Qc", "swap"),
        give="3s",
        take="Qc",
    ),
    they("stand"),
    they("stand"),
    you(
        "knock",
        say(N_("A knock locks your hand. The others get one more turn, then everyone shows.")),
        say(
            N_(
                "The risk: a knocker with the worst hand loses two lives. "
                "Three queens are safe, so Knock."
            ),
            "knock",
        ),
    ),
    they("stand"),
    they("stand"),
)

_SECOND_HAND = (
    next_hand(
        _deck("Js Jd 9c 6h 4d", "Kd Tc 8s 5h 2d", "7s 7d Ah Qc 3h", board="Qd 9h 6c 4s 2s"),
        say(
            N_("Ada’s hand was the worst, so one of her lives goes to the centre. Deal on."), "next"
        ),
    ),
    they("pass"),
    they("knock"),
    you(
        "pass",
        say(
            N_(
                "The lives in the centre name the wild rank: one for aces, two for twos, and so on."
            ),
            "centre",
        ),
        say(
            N_("A wild card has a star, and is whatever suits you. [Ah] is your third seven."), "Ah"
        ),
        say(N_("Ada has knocked, so this is your last turn. Keep what you have: Pass."), "keep"),
    ),
    they("stand"),
)

_THIRD_HAND = (
    next_hand(
        _deck("Ks Kh Kd 3c 3h", "Ts Th 8d 6c 2h", board="Ac Jh 9s 5d 4c"),
        say(N_("Ada knocked with the worst hand. That cost two lives, and she is out."), "next"),
    ),
    you(
        "nuclear",
        say(N_("Three lives in the centre make threes wild. You hold five kings!"), "hand"),
        say(
            N_(
                "With five of a kind or a royal flush, before any knock, you can take a life "
                "from everyone. Go Nuclear!"
            ),
            "nuclear",
        ),
    ),
)

LESSON = Lesson(
    opponents=("Ada", "Basil"),
    options={"lives": 3},
    decks=(
        _DRAW,
        _deck("9d 7c 5h 4s 2c", "9s 9h Qc Jd 6c", "8h 8c Kd 6d 3h", board="Qs Qh Tc 6s 3s"),
    ),
    cues=(*_FIRST_HAND, *_SECOND_HAND, *_THIRD_HAND),
    farewell=(say(N_("That is Knock Poker. In a real game, the last player with a life wins.")),),
)
