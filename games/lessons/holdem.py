"""One hand on the button: a draw that comes in on the river, and is paid."""

from games.lessons.script import Lesson, dealt, say, stacked, they, you
from wording import N_

LESSON = Lesson(
    opponents=("Ada", "Basil"),
    options={},
    decks=(stacked([*dealt("Ks Qd", "8c 6s", "Ah Jh"), "Kh", "7h", "2c", "4s", "9h"]),),
    cues=(
        you(
            "call",
            say(N_("These two cards are yours, and nobody else can see them."), "hand"),
            say(
                N_(
                    "Ada and Basil had to put in the blinds, 10 and 20. That starts the pot, "
                    "which the best hand wins."
                ),
                "pot",
            ),
            say(
                N_("To stay in you must match the biggest bet. Yours is a good hand: Call."), "call"
            ),
        ),
        they("call"),
        they("check"),
        they("check"),
        they("check"),
        you(
            "check",
            say(
                N_("This is the flop: three cards that everyone shares. Two more will follow."),
                "board",
            ),
            say(
                N_(
                    "Your hand is the best five of your cards and the board’s. "
                    "It is always named here."
                ),
                "hand-name",
            ),
            say(
                N_(
                    "One more heart would make a flush. Nobody has bet, so you can wait for "
                    "free: Check."
                ),
                "call",
            ),
        ),
        they("raise", amount=20),
        they("fold"),
        you(
            "call",
            say(
                N_(
                    "No heart on the turn, and Ada bets. Basil folds: he pays no more, "
                    "but cannot win the pot."
                ),
                "board",
            ),
            say(N_("You may fold, call or raise. 20 is cheap for one more card: Call."), "call"),
        ),
        they("check"),
        you(
            "raise",
            say(N_("The last card, the river, is [9h]. Five hearts: you have a flush!"), "9h"),
            say(N_("Make Ada pay to see it. Choose any amount you like, then Bet."), "raise"),
        ),
        they("call"),
    ),
    farewell=(
        say(
            N_("At the showdown the five cards that count are lifted. Your flush beats her kings.")
        ),
        say(
            N_("That is hold’em. The blinds rise as you play, and the last player with chips wins.")
        ),
    ),
)
