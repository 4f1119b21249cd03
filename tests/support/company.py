"""Friends without browsers, to fill a table round the one player who has one."""

import json
from contextlib import ExitStack

from tests.support.remote import Remote, receive

#: As wide as names come.
NAME = "Wilhelmina Woolworth"


class Friends(ExitStack):
    def __init__(self, site, tab, names):
        """They join the waiting room that the tab is in."""
        super().__init__()
        self.site, self.tab, self.sockets = site, tab, {}
        self.code = tab.page.locator("#table-code").inner_text()
        for name in names:
            self.join(name)

    def join(self, name):
        """Returns their member id."""
        friend = Remote(self.site)
        return self.connect(friend, friend.post("/api/join", code=self.code, name=name))

    def connect(self, friend, table):
        # Nobody reads what the table sends, and a full queue would stall the socket.
        socket = self.enter_context(friend.socket(table, max_queue=None))
        member = receive(socket)["you"]
        self.sockets[member] = socket
        return member

    def send(self, member, kind, **fields):
        """Waits for the table to show it."""
        before = self.tab.last["version"]
        self.sockets[member].send(json.dumps({"type": kind, **fields}))
        self.tab.until(lambda message: message["version"] > before)

    def play(self, *actions):
        """Whichever friend is to act plays each. A word is an action with no details."""
        for action in actions:
            asked = self.tab.last
            self._send(self._actors_socket(), action)
            self.tab.moves_on(asked)

    def play_any(self):
        socket = self._actors_socket()
        while (message := receive(socket)).get("turn") != self.tab.last["turn"] or not message[
            "legal"
        ]:
            pass
        self.play(message["legal"][0])

    def _actors_socket(self):
        asked = self.tab.last
        (actor,) = (each for each in asked["members"] if each["seat"] == asked["actor"])
        return self.sockets[actor["id"]]

    def ask_for_next(self):
        for socket in self.sockets.values():
            self._send(socket, "next")

    def _send(self, socket, action):
        action = {"kind": action} if isinstance(action, str) else action
        socket.send(json.dumps({"type": "move", "turn": self.tab.last["turn"], "action": action}))


class Company(Friends):
    def __init__(self, site, tab, game, seats, names=None, **options):
        """They start a new game. Without `names`, they take every seat."""
        tab.sit_at(game, "friends", seats=seats, **options)
        super().__init__(site, tab, names or [NAME] * (seats - 1))
        tab.press("Start the game")
        tab.until(lambda message: message["view"])
