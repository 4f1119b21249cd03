"""nginx with the shipped configuration, moved to a test's own ports, files and certificate."""

import signal
import subprocess
from pathlib import Path

import requests

from tests.support.needs import ROOT, program
from tests.support.services import Service
from tests.support.site import free_port


class Nginx(Service):
    stop_signal = signal.SIGTERM

    def __init__(self, first_port, second_port):
        nginx, openssl = program("nginx-light"), program("openssl")
        super().__init__()
        self.url, self.plain_port = f"https://127.0.0.1:{self.port}", free_port()
        self.certificate = f"{self.folder}/fullchain.pem"
        sign = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        name = "-subj /CN=parlour -addext subjectAltName=IP:127.0.0.1"
        command = [openssl, *sign.split(), *name.split()]
        subprocess.run(command, check=True, capture_output=True, **self.options)

        site = (ROOT / "config/deploy/nginx.conf").read_text()
        for shipped, here in {
            "127.0.0.1:8001": f"127.0.0.1:{first_port}",
            "127.0.0.1:8002": f"127.0.0.1:{second_port}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/parlour": self.folder,
            "/var/log/nginx": self.folder,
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

    def answers(self):
        try:
            return requests.get(f"{self.url}/healthz", verify=self.certificate, timeout=10).ok
        except requests.ConnectionError:
            return False

    @property
    def log(self):
        return Path(self.folder, "access.log").read_text()
