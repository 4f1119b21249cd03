"""The first two hands of a deal: a match, a jack, a pishti and the cards that score."""

from games.lessons.script import Lesson, dealt, say, stacked, they, you
from wording import N_

_PILE = ["4d", "6c", "9s", "7h"]

LESSON = Lesson(
    opponents=("Ada",),
    options={},
    decks=(
        stacked(
            [*_PILE, *dealt("7s 5c Jh 8d", "Kd Qs 8c 3h"), *dealt("6d Ts 2h 4s", "Td 2c 9d Kh")]
        ),
    ),
    cues=(
        you(
            "play",
            say(N_("You and Ada take turns to play one card onto the pile."), "pile"),
            say(N_("Match the rank of the top card and you take the whole pile. Play [7s]."), "7s"),
            card="7s",
        ),
        they("play", card="Kd"),
        you(
            "play",
            say(N_("The first pile hides three cards, which only its taker sees."), "buried"),
            say(N_("You have no king, so this card will stay on the pile. Play [5c]."), "5c"),
            card="5c",
        ),
        they("play", card="Qs"),
        you(
            "play",
            say(N_("A jack takes the pile whatever is on top. Play [Jh]."), "Jh"),
            card="Jh",
        ),
        they("play", card="8c"),
        you(
            "play",
            say(N_("Ada’s eight lies alone. Matching a lone card is a pishti, worth 10."), "pile"),
            say(N_("Play [8d]."), "8d"),
            card="8d",
        ),
        they("play", card="3h"),
        you(
            "play",
            say(N_("When the hands run out, each player gets four more cards."), "stock"),
            say(N_("Nothing matches, so part with a card that scores nothing. Play [6d]."), "6d"),
            card="6d",
        ),
        they("play", card="Td"),
        you(
            "play",
            say(N_("Some cards score when taken: each ace and jack 1, [2c] 2 and [Td] 3."), "Td"),
            say(N_("Take those three points with [Ts]."), "Ts"),
            card="Ts",
        ),
        they("play", card="2c"),
        you(
            "play",
            say(N_("A lone card again, and one that scores. Play [2h]."), "2h"),
            card="2h",
        ),
    ),
    farewell=(
        say(N_("A deal goes on until the deck is used up. Whoever took more cards then scores 3.")),
        say(N_("That is Pishti. In a real game, deals follow until someone reaches 101.")),
    ),
)
