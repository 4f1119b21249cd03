"""Proxies with the shipped configuration, moved to a test's own ports, files and certificate."""

import signal
from pathlib import Path

import requests

from tests.support.needs import ROOT, program
from tests.support.services import Service
from tests.support.site import free_port


class Proxy(Service):
    stop_signal = signal.SIGTERM

    def __init__(self):
        super().__init__()
        self.url, self.certificate = f"https://127.0.0.1:{self.port}", self.certify()

    def answers(self):
        try:
            return requests.get(f"{self.url}/healthz", verify=self.certificate, timeout=10).ok
        except requests.ConnectionError:
            return False


class Caddy(Proxy):
    """With no admin endpoint, and no certificates of its own to fetch or install."""

    def __init__(self, port):
        caddy = program("caddy")
        super().__init__()
        site = (ROOT / "config/deploy/Caddyfile").read_text()
        for shipped, here in {
            "\n{\n": "\n{\nadmin off\nauto_https off\nskip_install_trust\nocsp_stapling off\n",
            "log {": "log {\noutput file log",
            "cards.example.org {": f"{self.url} {{\nbind 127.0.0.1\ntls fullchain.pem privkey.pem",
            "127.0.0.1:8000": f"127.0.0.1:{port}",
        }.items():
            assert shipped in site
            site = site.replace(shipped, here)
        Path(self.folder, "Caddyfile").write_text(site)
        self.options["env"] = {"HOME": self.folder}
        self.command = [caddy, "run", "--config", "Caddyfile"]

    @property
    def log(self):
        return Path(self.folder, "log").read_text()


class Nginx(Proxy):
    def __init__(self, first_port, second_port, without=()):
        nginx = program("nginx-light")
        super().__init__()
        self.plain_port = free_port()

        site = (ROOT / "config/deploy/nginx.conf").read_text()
        for shipped, here in {
            "127.0.0.1:8001": f"127.0.0.1:{first_port}",
            "127.0.0.1:8002": f"127.0.0.1:{second_port}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/parlour": self.folder,
            "/var/log/nginx": self.folder,
            **dict.fromkeys(without, "#"),
        }.items():
            assert shipped in site
            site = site.replace(shipped, here)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        Path(self.folder, "conf").write_text(
            "daemon off; master_process off; pid pid; events {}"
            f"http {{ access_log off; {scratch}\n{site} }}"
        )
        self.command = [nginx, "-p", self.folder, "-c", "conf", "-e", "stderr"]

    @property
    def log(self):
        return Path(self.folder, "access.log").read_text()
