"""A club and its people, through the real routes."""

from tests.support.players import NAMES

THURSDAY = {"starts": "2030-03-14T20:00:00", "zone": "Europe/London"}


class Clubhouse:
    """Ann owns it, and the rest of its `people` are guests."""

    def __init__(self, parlour, count=2, name="Thursdays"):
        self.parlour, self.owner = parlour, parlour.account(NAMES[0])
        answer = self.owner.post("/api/clubs", name=name)
        assert answer.status_code == 201, answer.json()
        self.id, self.url, self.code = (answer.json()[key] for key in ("id", "url", "code"))
        self.api = f"/api/clubs/{self.id}"
        self.people = [self.owner, *(self.admit(parlour.visitor(each)) for each in NAMES[1:count])]

    def knock(self, player):
        return player.post("/api/clubs/join", code=self.code, name=player.name)

    def admit(self, player):
        assert self.knock(player).status_code == 200
        return player

    def seen_by(self, player):
        return player.get(self.api).json()

    def member(self, player):
        """The route of their membership."""
        return f"{self.api}/members/{self.seen_by(player)['you']}"

    def roles(self, player):
        return {each["name"]: each["role"] for each in self.seen_by(player)["members"]}

    def open(self, host, game="pishti", **body):
        answer = host.post("/api/tables", game=game, mode="friends", club=self.id, **body)
        assert answer.status_code == 201, answer.json()
        return host.go_to(answer.json()).connect()


def delete(player, path):
    with player.parlour.committing():
        return player.client.delete(path)


def refused(answer):
    return answer.status_code, answer.json()["code"]
