import re

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from config import network, public_url
from config.management.commands import serve
from config.middleware import proxies
from lobby import links
from tests.support.clubhouse import THURSDAY, Clubhouse
from tests.support.mail import delivered
from tests.support.needs import ROOT
from tests.support.venue import picture, save, upload

HOST = "cards.example.org"
URL = f"https://{HOST}"
PROXIED = {"X-Forwarded-For": "198.51.100.7", "X-Forwarded-Proto": "https"}
TABLE = {"game": "knock", "mode": "friends"}


def open_table(origin, headers):
    client = Client(enforce_csrf_checks=True, headers=headers)
    token = client.get("/api/me").cookies["csrftoken"].value
    sent = {"Origin": origin, "X-CSRFToken": token}
    return client.post("/api/tables", TABLE, "application/json", headers=sent)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((each, URL) for each in (URL, f"{URL}/", f" {URL.upper()}// ", HOST, f"{HOST}/")),
        *((each, URL) for each in (f'"{URL}"\r', f"'{HOST}'", f"“{URL}”", f"<{URL}>", f"//{HOST}")),
        *((each, URL) for each in (f"{URL}:443", f"{HOST}:443", f"{URL}./", f"{URL}/?from=a#b")),
        (f"{URL}:8443/", f"{URL}:8443"),
        (f"http://{HOST}:80", f"http://{HOST}"),
        ("192.168.1.20:8000", "http://192.168.1.20:8000"),
        ("Attic.local:8000", "http://attic.local:8000"),
        ("localhost:8000", "http://localhost:8000"),
        ("https://[FD00:0:0::1]:8443", "https://[fd00::1]:8443"),
        ("PİŞTİ.example", "https://xn--piti-65a75wda.example"),
        ("https://Bücher.example", "https://xn--bcher-kva.example"),
        ("bu\u0308cher.example", "https://xn--bcher-kva.example"),
        ("straße.example", "https://xn--strae-oqa.example"),
        ('""', ""),
    ],
)
def test_the_address_is_read_as_people_type_it(monkeypatch, typed, meant):
    monkeypatch.setenv("AN_ADDRESS", typed)
    assert public_url.read("AN_ADDRESS") == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (f"{URL}/parlour/", f"cannot have a path.*{URL}, use that"),
        (f"{HOST}:8000", "could be either"),
        (f"https://me:hunter2@{HOST}", "password"),
        ("0.0.0.0:8000", "--host 0.0.0.0"),
        *((each, "one address") for each in (f"{URL},{URL}", f"{HOST} b.org", "*.example.org")),
        *((each, "one address") for each in (f"ftp://{HOST}", f"https:/{HOST}", f"https//{HOST}")),
        *((each, "one address") for each in ("https://", f"{URL}:0", f"{URL}:99999", "8000")),
        *((each, "one address") for each in (f"https://{URL}", "my_pc.lan", "192.168.1.300", "[")),
    ],
)
def test_an_address_that_cannot_work_stops_the_start_with_the_cause(monkeypatch, typed, cause):
    monkeypatch.setenv("AN_ADDRESS", typed)
    with pytest.raises(ImproperlyConfigured, match=f"^AN_ADDRESS .*{cause}") as refusal:
        public_url.read("AN_ADDRESS")
    assert "hunter2" not in str(refusal.value)


def test_an_http_address_contradicts_the_https_setting(settings_from):
    with pytest.raises(ImproperlyConfigured, match=r"PARLOUR_URL .* PARLOUR_HTTPS"):
        settings_from(PARLOUR_URL=f"http://{HOST}", PARLOUR_HTTPS="1")


def test_any_kind_of_proxy_works_with_the_address_alone(parlour, configure):
    configure(PARLOUR_URL=URL)
    for headers in (
        {"Host": HOST} | PROXIED,
        {"Host": HOST},
        {"Host": "127.0.0.1:8000"} | PROXIED,
        {"Host": "127.0.0.1:8000", "X-Forwarded-For": "198.51.100.7"},
    ):
        answer = open_table(URL, headers)
        assert answer.json()["invite_url"].startswith(f"{URL}/join/")
        assert answer.cookies["sessionid"]["secure"]
        assert answer["Strict-Transport-Security"] == "max-age=31536000"
        assert answer.wsgi_request.build_absolute_uri("/") == f"{URL}/"


def test_a_port_is_kept_though_the_proxy_drops_it_and_binds_no_neighbour(parlour, configure):
    configure(PARLOUR_URL=f"{URL}:8443")
    answer = open_table(f"{URL}:8443", {"Host": HOST} | PROXIED)
    assert answer.wsgi_request.build_absolute_uri("/") == f"{URL}:8443/"
    assert (answer.status_code, answer.get("Strict-Transport-Security")) == (201, None)


def test_plain_http_is_sent_to_the_address_but_for_the_machine_itself(parlour, configure):
    configure(PARLOUR_URL=URL, PARLOUR_ALLOWED_HOSTS="192.168.1.20")
    for headers in (
        {"Host": HOST, "X-Forwarded-Proto": "http"},
        {"Host": f"{HOST}:8000"},
        {"Host": "192.168.1.20:8000"},
    ):
        answer = Client().get("/rules/knock/?a=b", headers=headers)
        assert (answer.status_code, answer.url) == (307, f"{URL}/rules/knock/?a=b")
        assert Client().get("/healthz", headers=headers).status_code == 200
    assert open_table("http://localhost:8000", {"Host": "localhost:8000"}).status_code == 201


def test_an_http_address_needs_no_proxy(parlour, configure):
    configure(PARLOUR_URL="192.168.1.20:9000")
    answer = open_table("http://192.168.1.20:9000", {"Host": "192.168.1.20:9000"})
    assert (answer.status_code, answer.cookies["sessionid"]["secure"]) == (201, "")


def test_every_link_has_the_address_though_it_was_made_on_localhost(
    parlour, configure, monkeypatch
):
    configure(PARLOUR_URL=f"http://{HOST}", PARLOUR_ALLOWED_HOSTS="testserver")
    monkeypatch.setattr(links, "qr_svg", lambda url: url)
    club = Clubhouse(parlour, 1)
    club.owner.post(f"{club.api}/night", **THURSDAY)
    table = club.owner.post("/api/tables", **TABLE).json()
    parlour.visitor().sign_up("Ben", email="ben@example.com")
    for address in ("ben@example.com", "nobody@example.com"):
        parlour.visitor().submit("/accounts/password/reset/", email=address)
    guest = parlour.visitor("Cem").open("knock", "practice")
    invitation = club.seen_by(club.owner)["invite_url"]
    texts = [
        table["invite_url"],
        invitation,
        guest.post("/api/device-link").json()["qr"],
        club.owner.get(f"{club.url}night.ics").text,
        *(parlour.visitor().get(link).text for link in (table["invite_url"], invitation)),
        *(letter.body for letter in delivered()),
    ]
    assert len(texts) == 9
    for text in texts:
        assert f"http://{HOST}/" in text
        assert "testserver" not in text


@pytest.mark.parametrize(
    ("environment", "peer", "forwarded", "visitor"),
    [
        ({}, "127.0.0.1", "198.51.100.7", "198.51.100.7"),
        ({}, "::ffff:127.0.0.1", "192.0.2.1, 2001:db8::7", "2001:db8::7"),
        ({}, "127.0.0.1", "192.0.2.1, unknown", "127.0.0.1"),
        ({}, "192.168.1.9", "192.0.2.1", "192.168.1.9"),
        ({"PARLOUR_URL": ""}, "127.0.0.1", "192.0.2.1", "127.0.0.1"),
        ({"PARLOUR_PROXIES": "0"}, "127.0.0.1", "192.0.2.1", "127.0.0.1"),
        ({"PARLOUR_PROXIES": "1"}, "172.17.0.1", "192.0.2.1, 198.51.100.7", "198.51.100.7"),
    ],
)
def test_only_a_proxy_is_believed_about_the_visitor(
    db, configure, caplog, environment, peer, forwarded, visitor
):
    configure(**{"PARLOUR_URL": URL} | environment)
    proxies._warn_of_shared_limits.cache_clear()
    client = Client(REMOTE_ADDR=peer, headers={"Host": "localhost", "X-Forwarded-For": forwarded})
    assert [client.get("/healthz?visit").json()["visit"]["visitor"] for _ in "ab"] == [visitor] * 2
    assert caplog.text.count("PARLOUR_PROXIES=1") == (peer == "192.168.1.9")


def test_a_tunnel_that_the_site_was_not_told_of_names_the_setting(parlour, caplog, settings):
    advice = f"PARLOUR_URL={URL}"
    page = Client().get("/", headers={"Host": HOST} | PROXIED)
    assert (page.status_code, advice in page.text, advice in caplog.text) == (400, True, True)
    settings.ALLOWED_HOSTS = [HOST, "localhost"]
    for host in (HOST, "localhost:8000"):
        caplog.clear()
        answer = open_table(URL, {"Host": host} | PROXIED).json()
        assert answer["code"] == "csrf"
        assert advice in answer["message"]
        assert advice in caplog.text


def test_the_page_for_a_wrong_address_needs_nothing_that_is_refused_there_too(parlour):
    owner = parlour.superuser()
    save(owner, "Looks", name="The Snug", accent="teal", upload=upload(picture()))
    assert "/site/logo" in owner.get("/").text
    page = Client().get("/", headers={"Host": HOST}).text
    assert "The Snug" in page
    assert not re.search('"/site/(logo|accent)|"/privacy/', page)


def test_a_site_at_another_address_says_where_it_is(parlour, configure):
    configure(PARLOUR_URL=URL)
    page = Client().get("/", headers={"Host": "old.example.org"} | PROXIED)
    assert re.search(f"is at {URL}, not https://old.example.org.*PARLOUR_URL", page.text)
    assert f'href="{URL}/"' in page.text
    # As in a browser that keeps no secure cookie for localhost.
    local = {"Host": "localhost", "Origin": "http://localhost"}
    assert URL in Client(enforce_csrf_checks=True).post("/accounts/login/", headers=local).text


def test_junk_for_an_address_is_not_offered_as_one(parlour):
    page = Client().get("/", headers={"Host": "a b; rm"})
    assert ("PARLOUR_URL" in page.text, "a b" in page.text) == (True, False)
    assert "PARLOUR_URL" not in open_table("null", {}).text


def test_the_images_invitations_never_carry_the_containers_own_address(
    parlour, configure, settings, monkeypatch
):
    monkeypatch.setattr(network, "own_addresses", lambda: ["172.17.0.2"])
    settings.LAN_ADDRESS = ""
    image = dict(
        re.findall(r"(PARLOUR_\w+)=(\S+)", (ROOT / "config/deploy/Dockerfile").read_text())
    )
    del image["PARLOUR_DATA_DIR"]
    for environment, start in [
        ({}, "http://172.17.0.2:9000"),
        (image, "http://localhost:9000"),
        (image | {"PARLOUR_URL": "192.168.1.20:9000"}, "http://192.168.1.20:9000"),
    ]:
        configure(**environment)
        serve._admit("0.0.0.0", "0.0.0.0")
        answer = open_table("http://localhost:9000", {"Host": "localhost:9000"})
        assert answer.json()["invite_url"].startswith(f"{start}/join/")
