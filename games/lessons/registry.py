from games.lessons import holdem, knock, pishti

#: By the game's key.
LESSONS = {"holdem": holdem.LESSON, "knock": knock.LESSON, "pishti": pishti.LESSON}
