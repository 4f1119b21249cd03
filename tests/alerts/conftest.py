import pytest
from allauth.account.models import EmailAddress

from alerts import tasks
from games.tables.seats import presence
from tests.support.push import PushService


@pytest.fixture(scope="session")
def running_service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as service:
        yield service


@pytest.fixture
def service(running_service, settings, monkeypatch):
    """The only host that the site may post to."""
    settings.PUSH_HOSTS = [running_service.host]
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(running_service.certificate))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    # A test's own transaction would be lost with it.
    monkeypatch.setattr("alerts.sending.connection", type("Kept", (), {"close": lambda: None}))
    running_service.answers, running_service.requests = [], 0
    return running_service


@pytest.fixture
def alerts(parlour, service):
    return Alerts(parlour, service)


class Alerts:
    def __init__(self, parlour, service):
        self.parlour, self.service = parlour, service

    def by_push(self, player):
        device = self.service.device(player.get("/api/alerts").json()["key"])
        assert player.post("/api/alerts/browser", **device.subscription).status_code == 200
        return device

    def by_mail(self, player):
        address = f"{player.name.lower()}@example.com"
        EmailAddress.objects.create(user=player.user, email=address, verified=True, primary=True)
        assert player.post("/api/alerts", email=True).json()["email"]

    def hide(self, player, hidden=True):
        presence.set_hidden(player.channel, hidden)

    def after(self, seconds):
        """Let that long pass, and then the two tasks run."""
        self.parlour.clock.shift(seconds)
        with self.parlour.committing():
            tasks.watch()
        tasks.send()

    def waiting_table(self, *players):
        """Two at a game of Pishti that waits for the absent: whose turn it is, then the other."""
        host, friend = players or (self.parlour.visitor("Ann"), self.parlour.visitor("Ben"))
        host.open("pishti", "friends", absent="wait").connect()
        friend.join(host).connect()
        host.send("start")
        return (host, friend) if host.last["legal"] else (friend, host)
