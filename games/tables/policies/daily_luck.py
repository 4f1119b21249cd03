"""All the luck of one daily deal, drawn from the site's secret."""

import random
from dataclasses import dataclass
from datetime import date
from itertools import count

from django.utils.crypto import salted_hmac

from games.engine import cards


@dataclass(frozen=True)
class Luck:
    game: str
    day: date

    def shuffle(self, hand_no: int) -> cards.Shuffle:
        """By the hand, so that its cards are the same however the earlier ones were played."""
        return (cards.shuffled(self.rng(f"deck {hand_no} {n}")) for n in count()).__next__

    def for_bot(self, hand_no: int, steps_since_deal: int) -> random.Random:
        return self.rng(f"bot {hand_no} {steps_since_deal}")

    def rng(self, purpose: str) -> random.Random:
        """Each is keyed afresh, so that no cards seen tell anything of another deck."""
        name = f"{self.game} {self.day} {purpose}"
        return random.Random(salted_hmac("daily deal", name, algorithm="sha256").digest())
