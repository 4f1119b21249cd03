"""What a phone or a chat app fetches beside the pages."""

import gzip
import json
import re
import struct
from urllib.parse import urljoin, urlsplit

import pytest
from django.core.management.base import CommandError
from django.templatetags.static import static

from config import minifying, static_files
from config.settings import MIDDLEWARE
from games.engine.registry import GAMES
from tests.support.needs import ROOT

ZIPPED = {"Accept-Encoding": "gzip, br"}


@pytest.fixture(autouse=True)
def _static_files(settings):
    static_files.collect()
    settings.MIDDLEWARE = MIDDLEWARE


def test_static_files_and_pages_are_zipped_for_those_who_ask(db, client):
    path, source = static("css/site.css"), minifying.sheet(ROOT / "static/css/site.css").encode()
    zipped = client.get(path, headers=ZIPPED)
    body = b"".join(zipped)
    assert gzip.decompress(body) == source
    assert int(zipped["Content-Length"]) == len(body) < len(source) / 2
    assert (zipped["Vary"], zipped["Cache-Control"]) == (
        "Accept-Encoding",
        "max-age=31536000, public",
    )
    assert b"".join(client.get(path)) == source
    assert b"Pull up a chair" in gzip.decompress(client.get("/", headers=ZIPPED).content)


def test_pictures_and_parts_of_files_are_left_as_they_are(client):
    # As a browser asks for a part.
    first = {"Range": "bytes=0-999", "Accept-Encoding": "identity"}
    picture = client.get(static("img/icons/192.png"), headers=ZIPPED)
    part = client.get(static("css/base.css"), headers=first)
    assert (picture.status_code, part.status_code) == (200, 206)
    assert "Content-Encoding" not in picture
    assert "Content-Encoding" not in part
    assert b"".join(part) == minifying.sheet(ROOT / "static/css/base.css").encode()[:1000]


def test_every_file_that_a_staff_form_needs_is_served(parlour):
    root = parlour.superuser()
    paths = re.findall(r'"(/static/[^"]+)"', root.get("/admin/accounts/item/add/").text)
    assert any("jquery" in path for path in paths)
    assert {root.get(path).status_code for path in paths} == {200}


def test_a_new_release_replaces_the_last_ones_files(settings, tmp_path):
    (tmp_path / "earlier/css").mkdir(parents=True)
    settings.STATIC_ROOT = tmp_path / "later"
    static_files.collect()
    assert list(tmp_path.iterdir()) == [settings.STATIC_ROOT]
    assert (settings.STATIC_ROOT / "css/base.css.gz").exists()


def test_a_folder_that_cannot_be_written_is_named(settings, tmp_path):
    (tmp_path / "file").touch()
    settings.STATIC_ROOT = tmp_path / "file/release"
    with pytest.raises(CommandError, match=r"Cannot write .*file/release"):
        static_files.collect()


def test_the_manifest_names_icons_of_the_sizes_that_it_says(db, client):
    path = re.search(r'rel="manifest" href="(.*?)"', client.get("/").text)[1]
    response = client.get(path)
    assert response["Content-Type"] == "application/manifest+json"
    manifest = json.loads(b"".join(response))
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        png = b"".join(client.get(urljoin(path, icon["src"])))
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


@pytest.mark.parametrize("game", GAMES)
def test_an_invite_has_a_preview_that_takes_no_seat(parlour, game):
    ann, chat_app = parlour.visitor("Ann").open(game, "friends").connect(), parlour.visitor()
    page = chat_app.get(ann.table["invite_url"]).text
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', page))
    assert tags["title"] == f"Ann invites you to {GAMES[game].name}"
    assert tags["url"] == ann.table["invite_url"]
    assert urlsplit(tags["image"]).netloc == "testserver"
    assert chat_app.get(tags["image"])["Content-Type"] == "image/jpeg"
    assert ann.row.members.count() == 1
