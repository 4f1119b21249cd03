import json
import shlex
import signal
import subprocess
from contextlib import ExitStack
from socket import create_connection

import pytest
import requests

from config import network
from tests.support.remote import Remote, play_to_the_end, receive
from tests.support.site import Site, wait_for

pytestmark = pytest.mark.served


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as site:
        yield site


def test_with_no_configuration_one_process_plays_a_whole_game(site):
    site.brand_new, site.forked = True, False
    player = Remote(site.serve())
    table = player.post("/api/tables", game="holdem", mode="practice", options={"pace": "instant"})
    with player.socket(table) as socket:
        assert sum(play_to_the_end(socket)[-1]["result"]["scores"]) == 9000
    assert f"Parlour is open at {site.url}/" in site.log
    assert (site.directory / "secret-key").stat().st_mode & 0o077 == 0
    assert "DEBUG" not in requests.get(f"{site.url}/nowhere").text


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_practice_game_comes_back_paused_after_any_stop(site, stop):
    site.forked = stop == signal.SIGKILL
    player = Remote(site.serve())
    table = player.post("/api/tables", game="holdem", mode="practice", options={"seats": 2})
    with player.socket(table) as socket:
        before = receive(socket)
        site.server.send_signal(stop)
        assert site.server.wait(30) == (-stop if stop == signal.SIGKILL else 0)
    site.forked = True
    site.serve()
    with player.socket(table) as socket:
        after = receive(socket)
        assert (after["status"], after["view"]) == ("paused", before["view"])
        socket.send(json.dumps({"type": "resume"}))
        assert receive(socket)["legal"] == before["legal"]


def test_a_crowd_that_comes_while_the_process_is_busy_gets_in(site):
    site.serve().server.send_signal(signal.SIGSTOP)
    with ExitStack() as stack:
        address = "127.0.0.1", site.port
        crowd = [stack.enter_context(create_connection(address, 20)) for _ in range(300)]
        site.server.send_signal(signal.SIGCONT)
        crowd[-1].sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert crowd[-1].recv(12) == b"HTTP/1.1 200"


def test_a_busy_port_gets_a_plain_message(site):
    second = site.serve().run("serve", "--port", site.port)
    assert second.returncode == 1
    assert f"Port {site.port} is already in use" in second.stderr
    assert "Traceback" not in second.stderr


def test_serving_everywhere_accepts_the_machines_own_addresses_only(site):
    site.serve("--host", "0.0.0.0")

    def status(host):
        return requests.get(site.url, headers={"Host": f"{host}:{site.port}"}).status_code

    assert {status(host) for host in network.own_addresses() + network.own_names()} == {200}
    assert status("elsewhere.example") == 400
    wait_for(lambda: "Ctrl+C" in site.log)
    assert ("Friends on your network" in site.log) == bool(network.own_addresses())


def test_a_worker_without_redis_says_what_it_lacks(site):
    assert "needs REDIS_URL" in site.run("worker").stderr


def test_under_https_cookies_are_secure_and_the_deploy_check_is_clean(tmp_path):
    with Site(tmp_path, PARLOUR_HTTPS="1") as site:
        assert site.run("check", "--deploy", "--fail-level", "WARNING").returncode == 0
        url = f"{site.serve().url}/api/me"
        assert requests.get(url, allow_redirects=False).headers["Location"].startswith("https:")
        headers = requests.get(url, headers={"X-Forwarded-Proto": "https"}).headers
        assert "Secure" in headers["Set-Cookie"]
        assert "max-age=31536000" in headers["Strict-Transport-Security"]


def test_a_suspension_from_the_command_line_reaches_the_embedded_sites_sockets(site):
    player = Remote(site.serve())
    table = player.post("/api/tables", game="knock", mode="friends", name="Pest")
    with player.socket(table) as socket:
        receive(socket)
        assert site.run("suspend", "Pest", "--reason", "Spam").returncode == 0
        assert receive(socket)["code"] == "suspended"
    assert player.http.get(f"{site.url}/api/me").status_code == 403


def test_the_first_staff_account_can_be_made_before_the_site_has_run(site):
    made = site.run("createsuperuser", "--noinput", "--username", "Keeper")
    assert (made.returncode, made.stderr) == (0, "")
    assert site.shell("print(User.objects.get().is_superuser)").strip() == "True"


def test_output_that_nobody_reads_on_ends_without_a_traceback(site, tmp_path):
    command = shlex.join([*site.program, "replay", *[str(tmp_path / "missing.phh")] * 1200])
    done = subprocess.run(
        ["sh", "-c", f"{command} | head -1"],
        cwd=site.cwd,
        env=site.environment,
        capture_output=True,
        text=True,
        check=True,
    )
    assert ("No such file" in done.stdout, done.stderr) == (True, "")
