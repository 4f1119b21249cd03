"""A ring game, whose people come and go, top up and sit out."""

from itertools import count, cycle

from tests.production.faults.lanes import FriendsLane
from tests.production.faults.players import Player

LEAST_BUY_IN = 400
#: A game is ended after this many hands, or after the second figure once the faults are over.
LONGEST, SHORTEST = 20, 3
#: One a hand, in turn. The host has only the first two, so that someone stays to end the game.
WHIMS = ("buy", "sit_out", "leave", "buy", "watch")


class RingPlayer(Player):
    def __init__(self, lane, ports, name, whims):
        super().__init__(lane, ports, name)
        self.whims = cycle(whims)

    async def play(self, table):
        self._asked = self.asked[table["id"]]
        #: The hands in which they last followed a whim, and last saw chips on their way.
        self._whim_in = self._promised_in = None
        await super().play(table)

    async def _answer(self, message):
        me = next(each for each in message["members"] if each["id"] == message["you"])
        if me["left"]:
            # Connecting again is coming back.
            self.cut()
            return
        if message["view"]:
            if me["buying"]:
                self._promised_in = message["view"]["hand_no"]
            if request := self._need(message, me) or self._whim(message):
                await self._send(request)
        await super()._answer(message)

    def _need(self, message, me):
        """What the table may be waiting for. It is asked for again until it shows."""
        view, can, seat = message["view"], message["can"], message["seat"]
        if "end" in can and view["hand_no"] >= (SHORTEST if self.lane.closing else LONGEST):
            return {"type": "end"}
        if me["sitting_out"] and (view["seats"][seat]["waiting"] or message["short_handed"]):
            return {"type": "sit_out", "out": False, "wait": self.rng.random() < 0.5}
        if not message["between_hands"]:
            return None
        if "take_seat" in can:
            return self._purchase(message, "take_seat", seat=self.rng.choice(message["open_seats"]))
        return self._purchase(message, "buy") if "buy" in can and not view["stacks"][seat] else None

    def _whim(self, message):
        hand_no = message["view"]["hand_no"]
        if message["seat"] is None or self._whim_in == hand_no or self.rng.random() > 0.2:
            return None
        self._whim_in = hand_no
        match next(self.whims):
            case "buy":
                return self._purchase(message, "buy")
            case "sit_out":
                return {"type": "sit_out", "out": True}
            case "watch":
                return {"type": "watch", "watching": True}
            case "leave":
                return {"type": "leave"}

    def _purchase(self, message, type_, **fields):
        """Of an amount that tells it from their others. Asking again would hide a lost one."""
        if not message["buy"] or self._promised_in == message["view"]["hand_no"]:
            return None
        least = max(LEAST_BUY_IN, message["buy"]["min"])
        self._asked.append(next(chips for chips in count(least) if chips not in self._asked))
        return {"type": type_, "chips": self._asked[-1], **fields}


class RingLane(FriendsLane):
    """Two people and two bots start each game, and a third person comes in by a bot's seat."""

    def __init__(self, ports, seed):
        # With room for any top-up, so that none is cut down to fit.
        bounds = {"least_buy_in": LEAST_BUY_IN, "most_buy_in": 1_000_000}
        options = {"seats": 4, "format": "ring", "empty_seats": "computer"}
        super().__init__("ring", ports, seed, "holdem", **options | bounds)

    def _people(self, ports):
        return [
            RingPlayer(self, ports, "Ann ring", WHIMS[:2]),
            RingPlayer(self, ports[::-1], "Ben ring", WHIMS[2:] + WHIMS[:2]),
            RingPlayer(self, ports, "Cem ring", WHIMS[::-1]),
        ]
