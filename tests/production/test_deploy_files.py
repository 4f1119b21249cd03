import re
import shlex

import pytest
import requests
from django.core.management import load_command_class

from tests.support.needs import ROOT
from tests.support.proxy import Nginx
from tests.support.remote import Remote, play_to_the_end, receive
from tests.support.site import Site, free_port, wait_for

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


def test_the_units_and_the_compose_file_start_commands_that_exist():
    text = "".join(path.read_text() for path in DEPLOY.iterdir())
    lines = re.findall(r"(?:ExecStart=\S+|command:) (\w.*)", text)
    assert len(lines) == 9
    for line in lines:
        name, *arguments = shlex.split(line.replace("%i", "1"))
        load_command_class("config", name).create_parser("parlour", name).parse_args(arguments)
