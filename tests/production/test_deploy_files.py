import re
import shlex
from functools import partial

import pytest
import requests
from django.core.management import load_command_class

from tests.support.needs import ROOT
from tests.support.proxy import Caddy, Nginx
from tests.support.remote import Remote, play_to_the_end, receive
from tests.support.site import Site, free_port, wait_for
from tests.support.venue import SETTINGS

DEPLOY = ROOT / "config/deploy"


@pytest.mark.served
def test_friends_play_over_https_through_nginx_and_two_web_processes(
    tmp_path, database_url, redis_url
):
    services = {"DATABASE_URL": database_url, "REDIS_URL": redis_url}
    with Site(tmp_path, PARLOUR_HTTPS="1", PARLOUR_PROXIES="1", **services) as site:
        ports = site.port, free_port()
        # Together, as at boot: both try to migrate.
        first, _ = (site.start("serve", "--port", port) for port in ports)
        wait_for(lambda: all(map(site.answers, ports)))
        for command in ("worker --queue clocks", "worker --queue bots", "beat"):
            site.start(*command.split())
        with Nginx(*ports) as nginx:
            host, friend = (Remote(nginx, nginx.certificate) for _ in range(2))
            options = {"seats": 4, "target": 0, "pace": "instant"}
            table = host.post("/api/tables", game="pishti", mode="friends", options=options)
            assert table["invite_url"].startswith(nginx.url)
            assert friend.http.get(table["invite_url"]).ok
            friend.post("/api/join", code=table["code"])
            device_link = friend.post("/api/device-link")["url"]
            assert host.http.get(device_link).ok
            with host.socket(table) as ours, friend.socket(table) as theirs:
                receive(theirs)
                ours.send('{"type": "start"}')
                theirs.send('{"type": "leave"}')
                assert play_to_the_end(ours)[-1]["status"] == "finished"

            first.kill()
            assert all(nginx.answers() for _ in range(4))
            plain = requests.get(f"http://127.0.0.1:{nginx.plain_port}/", allow_redirects=False)
            assert plain.headers["Location"].startswith("https://")
            assert all(f":{port}" in nginx.log for port in ports)
            assert "/join/-" in nginx.log
            for link in (table["invite_url"], device_link):
                assert link.strip("/").rsplit("/")[-1] not in nginx.log


def check(site, proxy):
    site.environment |= {"REQUESTS_CA_BUNDLE": proxy.certificate, "no_proxy": "127.0.0.1"}
    return site.run("check", "--deploy", "--fail-level", "WARNING")


@pytest.mark.served
def test_friends_play_through_caddy_with_the_address_alone(tmp_path):
    with Site(tmp_path) as site:
        caddy = Caddy(site.port)
        site.environment["PARLOUR_URL"] = f'"{caddy.url.upper()}/"'
        site.serve()
        with caddy:
            host, friend = (Remote(caddy, caddy.certificate) for _ in range(2))
            options = {"seats": 4, "target": 0, "pace": "instant"}
            table = host.post("/api/tables", game="pishti", mode="friends", options=options)
            assert table["invite_url"].startswith(f"{caddy.url}/join/")
            assert {cookie.secure for cookie in host.http.cookies} == {True}
            assert friend.http.get(table["invite_url"]).ok
            friend.post("/api/join", code=table["code"])
            with host.socket(table) as ours, friend.socket(table) as theirs:
                receive(theirs)
                ours.send('{"type": "start"}')
                theirs.send('{"type": "leave"}')
                assert play_to_the_end(ours)[-1]["status"] == "finished"

            # A logo gets as far as Parlour's own refusal of a stranger, and a larger body does not.
            send = partial(requests.post, caddy.url + SETTINGS, verify=caddy.certificate)
            assert send(files={"upload": bytes(5 * 2**20)}).status_code == 403
            # Caddy 2.6 blames the site.
            assert send(files={"upload": bytes(20 * 2**20)}).status_code in (413, 502)

            # Among much else, this finds that a visitor's own X-Forwarded-For counts for nothing.
            assert (done := check(site, caddy)).returncode == 0, done.stderr
            assert f"Its address for everyone: {caddy.url}/" in site.log
            site.server.kill()
            site.server.wait()
            assert friend.http.get(table["invite_url"]).status_code == 502
            assert "answers with 502" in check(site, caddy).stderr
            assert "connection refused" in caddy.log
            assert "/join/" not in caddy.log


@pytest.mark.served
def test_a_proxy_that_drops_sockets_and_believes_visitors_is_found_out_by_the_check(tmp_path):
    with Site(tmp_path) as site:
        lacking = ["proxy_set_header Upgrade", "proxy_set_header X-Forwarded"]
        nginx = Nginx(site.port, site.port, without=lacking)
        site.environment["PARLOUR_URL"] = nginx.url
        site.serve()
        with nginx:
            found = re.findall(r"\((address\.\w+)\)", check(site, nginx).stderr)
            assert sorted(found) == ["address.E006", "address.E007"]


def test_compose_passes_its_settings_on_and_no_service_needs_nginx_for_its_network():
    text = (DEPLOY / "compose.yaml").read_text()
    assert "env_file:\n    - { path: .env" in text
    assert re.findall(r"network_mode: (.*)", text) == ["service:network"] * 3


def test_the_units_and_the_compose_file_start_commands_that_exist():
    text = "".join(path.read_text() for path in DEPLOY.iterdir())
    lines = re.findall(r"(?:ExecStart=\S+|command:) (\w.*)", text)
    assert len(lines) == 9
    for line in lines:
        name, *arguments = shlex.split(line.replace("%i", "1"))
        load_command_class("config", name).create_parser("parlour", name).parse_args(arguments)
