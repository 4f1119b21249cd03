import random

from accounts.models import Rating, User
from accounts.ratings import this_month


def rate_a_crowd(count, game="holdem", first=0):
    rng = random.Random(count)
    users = User.objects.bulk_create(
        User(username=f"Player {n}", name_key=f"player {n}") for n in range(first, first + count)
    )
    return Rating.objects.bulk_create(
        Rating(
            user=user,
            game=game,
            mu=rng.gauss(25, 9),
            games=rng.randint(5, 200),
            month=this_month(),
            climb=rng.randint(-200, 200),
        )
        for user in users
    )
