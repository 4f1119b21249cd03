import pytest

from tests.support.mail import MailServer, link_in
from tests.support.players import PASSWORD
from tests.support.remote import Remote, play_to_the_end
from tests.support.site import Site, wait_for

pytestmark = pytest.mark.served


def test_games_go_on_while_the_mail_server_is_silent_and_mail_goes_when_it_speaks(tmp_path):
    with (
        MailServer() as server,
        Site(tmp_path, EMAIL_URL=f"smtp://127.0.0.1:{server.port}") as site,
    ):
        server.silent, player = True, Remote(site.serve())
        # More than the worker has threads.
        for number in range(3):
            http = Remote(site).http
            fields = {"username": f"Ann {number}", "email": f"ann{number}@example.com"}
            fields |= {"password1": PASSWORD, "password2": PASSWORD}
            fields["csrfmiddlewaretoken"] = http.cookies["csrftoken"]
            assert "Look for a link" in http.post(f"{site.url}/accounts/signup/", fields).text
        wait_for(lambda: server.calls)
        options = {"pace": "instant", "seats": 2}
        table = player.post("/api/tables", game="holdem", mode="practice", options=options)
        with player.socket(table) as socket:
            play_to_the_end(socket)
        server.silent = False
        server.hang_up.set()
        wait_for(lambda: len(server.letters) == 3)
    assert "Could not send mail" in site.log
    assert not any(link_in(letter) in site.log for letter in server.letters)
