import re
import subprocess
import sys

import pytest

from config import minifying
from tests.support.engine import games_with
from tests.support.needs import ROOT
from tests.support.remote import Remote, play_to_the_end
from tests.support.site import Site

pytestmark = pytest.mark.served

MINIFIED = {"js": minifying.script, "css": minifying.sheet}


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def test_a_wheel_serves_a_game_with_its_styles_and_scripts_outside_the_checkout(tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("parlour-*.whl")
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    programs = tmp_path / "venv/bin"
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", wheel)
    # It must not be taken for the site's own `config` package.
    (tmp_path / "config.py").write_text("raise SystemExit('a stray config.py')")

    with Site(tmp_path, brand_new=True, PYTHONPATH="") as site:
        site.program, site.cwd = [programs / "parlour"], tmp_path
        player = Remote(site.serve())
        options = {"pace": "instant", "seats": 2, "bots": "hard"}
        table = player.post("/api/tables", game="holdem", mode="practice", options=options)
        page = player.http.get(site.url + table["url"]).text
        (prefix,) = set(re.findall(r'"(/static/\w+/)', page))
        for path in (ROOT / "static").rglob("*.*"):
            served = player.http.get(f"{site.url}{prefix}{path.relative_to(ROOT / 'static')}")
            minify = MINIFIED.get(path.relative_to(ROOT / "static").parts[0])
            assert served.content == (minify(path).encode() if minify else path.read_bytes()), path
        rules = player.http.get(f"{site.url}/rules/pishti/", headers={"Accept-Language": "tr"}).text
        assert "Yerdekileri almak" in rules
        assert "Mağaza" in rules
        for game in games_with("puzzles"):
            assert player.http.get(f"{site.url}/api/puzzles/{game}").json()["table"]["legal"]
        with player.socket(table) as socket:
            assert sum(play_to_the_end(socket)[-1]["result"]["scores"]) == 3000
