import pytest
from prometheus_client import REGISTRY

from accounts import mail, tasks
from accounts.models import Letter
from tests.support.mail import MailServer, link_in


@pytest.fixture
def server(settings):
    with MailServer() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        yield server


@pytest.fixture
def ann(parlour, server):
    """An account whose confirmation has been sent, and whose reset link has not."""
    ann = parlour.visitor().sign_up("Ann", email="ann@example.com")
    tasks.send_mail()
    server.letters.clear()
    ann.submit("/accounts/password/reset/", email="ann@example.com")
    return ann


def test_no_request_calls_the_mail_server_or_says_that_mail_was_sent(parlour, server):
    ann = parlour.visitor().sign_up("Ann", email="ann@example.com")
    done = ann.submit("/accounts/password/reset/", email="ann@example.com").url
    assert server.calls == 0
    assert " sent " not in ann.get(done).text + ann.get("/accounts/email/").text


def test_a_failure_is_shown_without_the_link_and_tried_again(parlour, clock, server, ann, caplog):
    link, root = link_in(Letter.objects.get().body), parlour.superuser()
    failures = REGISTRY.get_sample_value("parlour_mail_failures_total")
    server.replies["DATA"] = f"554 It has {link} in it"
    for seconds in (0, 4, 1, 5, 9):
        clock.shift(seconds)
        tasks.send_mail()
    assert REGISTRY.get_sample_value("parlour_mail_failures_total") == failures + 3
    for seen in (caplog.text, root.get("/admin/").text):
        assert "the server answered 554" in seen
        assert link not in seen
    server.replies.clear()
    for _ in range(2):
        clock.shift(300)
        tasks.send_mail()
    assert [link_in(letter) for letter in server.letters] == [link]
    assert "held up" not in root.get("/admin/").text


def test_a_silent_server_costs_one_timeout_a_round(parlour, settings, server, ann):
    parlour.visitor().sign_up("Ben", email="ben@example.com")
    server.silent, server.calls, settings.EMAIL_TIMEOUT = True, 0, 0.05
    tasks.send_mail()
    assert "timed out" in mail.held_up().get().trouble
    assert Letter.objects.count() == 2


@pytest.mark.parametrize(("reply", "kept"), [("550 Unknown", 0), ("450 Later", 1)])
def test_only_an_address_refused_for_good_is_given_up_at_once(server, ann, reply, kept):
    server.replies["RCPT"] = reply
    tasks.send_mail()
    assert Letter.objects.count() == kept


def test_mail_that_nobody_sends_is_shown_and_then_given_up(parlour, clock, server, ann, caplog):
    clock.shift(mail.TRIED_FOR.total_seconds() + 1)
    assert "has not been tried" in parlour.superuser().get("/admin/").text
    tasks.send_mail()
    assert "Gave up" in caplog.text
    assert (server.letters, Letter.objects.count()) == ([], 0)


def test_waiting_mail_is_in_the_download_without_its_link_and_goes_with_the_account(ann):
    download = ann.get("/me/data.json")
    assert [letter["to"] for letter in download.json()["mail_waiting"]] == ["ann@example.com"]
    assert "/reset/key/" not in download.text
    ann.user.delete()
    assert not Letter.objects.exists()


def test_a_site_with_no_mail_server_says_so(parlour, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    assert "no mail server" in parlour.visitor().get("/accounts/password/reset/done/").text
