import io
import re

import pytest
from django.core import mail as django_mail
from django.core.exceptions import ValidationError
from django.template.loader import render_to_string
from PIL import Image

from accounts import mail
from staff.models import AuditEntry
from tests.support.needs import ROOT
from tests.support.players import PASSWORD
from tests.support.venue import SETTINGS, picture, save, upload
from venue import colours, current, logos
from venue.models import Venue

NAME = "Zoë’s <Den> & Co"
ESCAPED = "Zoë’s &lt;Den&gt; &amp; Co"


def test_with_nothing_set_a_page_asks_for_nothing_new(parlour):
    page = parlour.visitor().get("/").text
    assert "<title>Parlour · card games with friends</title>" in page
    assert not re.search("/site/|/house-rules/|flash", page)
    assert not Venue.objects.exists()


def test_the_name_is_on_pages_previews_and_the_manifest(parlour):
    owner = parlour.superuser().open("knock", "friends")
    save(owner, "Looks", name=f"  {NAME}\u200b ")
    tournament, visitor = owner.post("/api/tournaments").json(), parlour.visitor()
    pages = [visitor.get(path) for path in ("/", "/privacy/", "/accounts/login/", "/nowhere/")]
    pages += [visitor.get(owner.table["invite_url"]), visitor.get(tournament["url"])]
    pages += [owner.get(owner.table["url"]), owner.get("/admin/")]
    for page in [*(each.text for each in pages), render_to_string("notice.html")]:
        assert ESCAPED in re.search("<title>(.*)</title>", page)[1]
        assert not re.search("Parlour|<Den>", page)
    manifest = visitor.get(re.search(r'rel="manifest" href="(.*?)"', pages[0].text)[1]).json()
    assert manifest["name"] == manifest["short_name"] == NAME
    assert AuditEntry.objects.get().reason == f"name: “Parlour” → “{NAME}”"


def test_the_name_is_in_mail_and_an_authenticator(parlour):
    owner = parlour.superuser()
    save(owner, "Looks", name="Den: Two")
    parlour.visitor().sign_up("Ann", email="ann@example.com")
    mail.send_due()
    (letter,) = django_mail.outbox
    assert letter.subject.startswith("Den: Two: ")
    assert letter.from_email == '"Den: Two" <parlour@localhost>'
    assert "Den: Two" in letter.body
    assert "Parlour" not in letter.body
    owner.submit("/accounts/reauthenticate/", password=PASSWORD)
    assert "issuer=Den%20Two" in owner.get("/accounts/2fa/totp/activate/").context["totp_url"]


def test_another_process_follows_within_a_second(parlour, clock, django_assert_num_queries):
    current.get()
    Venue.objects.create(pk=1, name="The Snug")
    with django_assert_num_queries(0):
        assert current.get().name == "Parlour"
    clock.shift(current.FRESH_FOR)
    assert current.get().name == "The Snug"


def test_what_the_owner_writes_stays_text_and_keeps_its_lines(parlour):
    owner, typed = parlour.superuser(), "<b>No</b> \u202ebets\r\n\r\nBe kind"
    save(owner, "Writings", contact="<i>ann@example.org", house_rules=typed, privacy_note=typed)
    for path in ("/house-rules/", "/privacy/"):
        page = parlour.visitor().get(path).text
        assert "<p>&lt;b&gt;No&lt;/b&gt; bets</p>\n\n<p>Be kind</p>" in page
        assert "&lt;i&gt;" in page
        assert "<i>ann" not in page


def test_a_colour_is_read_as_people_write_it(parlour):
    owner = parlour.superuser()
    for typed in ("#008080", " 008080;", "Teal", "rgb(0, 128, 128)"):
        save(owner, "Looks", accent=typed)
        assert current.get().accent == "#008080"
    assert AuditEntry.objects.count() == 1
    for typed in ("#00808", "rgb(300, 0, 0)", "red}body{x:y"):
        page = owner.submit(SETTINGS, form="Looks", name="Kept", accent=typed).text
        assert "That is not a colour" in page
        assert 'value="Kept"' in page
    path = re.search(r'href="(/site/accent.*?)"', owner.get("/").text)[1]
    assert f"--brass: {colours.shades('#008080')['brass']};" in owner.get(path).text


def test_no_accent_has_less_contrast_than_brass():
    tokens = (ROOT / "static/css/tokens.css").read_text()
    assert all(f"--{name}: {value};" in tokens for name, value in colours.BRASS.items())
    steps = ("00", "33", "80", "cc", "ff")
    for accent in (f"#{red}{green}{blue}" for red in steps for green in steps for blue in steps):
        for name, shade in colours.shades(accent).items():
            assert colours.luminance(shade) >= colours.luminance(colours.BRASS[name]), accent
    assert colours.shades("#7fd4ff")["brass"] == "#7fd4ff"
    # A pale teal, and no neon cyan.
    assert colours.shades("#008080")["brass"] == "#7ebfbf"


def test_a_logo_is_served_at_each_size_until_it_is_removed(parlour):
    owner, visitor = parlour.superuser(), parlour.visitor()
    save(owner, "Looks", upload=upload(picture("JPEG", comment=b"taken at home"), "misnamed.png"))
    save(owner, "Looks", name="The Snug")
    icons = visitor.get("/site/manifest.webmanifest").json()["icons"]
    mark = re.search(r'rel="icon" href="(.*?)"', visitor.get("/").text)[1]
    for path, size in [(mark, "96x96"), *((each["src"], each["sizes"]) for each in icons)]:
        served = visitor.client.get(path)
        assert "{}x{}".format(*Image.open(io.BytesIO(served.content), formats=["PNG"]).size) == size
        assert b"taken at home" not in served.content
        assert "max-age=31536000" in served["Cache-Control"]
    save(owner, "Looks", remove_logo="on")
    assert visitor.client.get(mark).status_code == 404
    assert "favicon.svg" in visitor.get("/").text


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a PNG, JPEG"),
        (lambda: picture("BMP"), "not a PNG, JPEG"),
        (lambda: picture()[:-40], "damaged or cut short"),
        (lambda: picture() + bytes(5 * 2**20), "over 5 MB"),
        (lambda: picture(size=(5001, 5000), mode="1", colour=0), "25 million pixels"),
        (lambda: picture(size=(16, 16)), "under 32 pixels"),
        (lambda: picture(mode="RGBA", colour="#00000000"), "wholly transparent"),
    ],
)
def test_a_file_that_will_not_do_is_told_why(content, said):
    with pytest.raises(ValidationError, match=said):
        logos.drawn(io.BytesIO(content()))


def mark_of(content):
    return Image.open(io.BytesIO(logos.drawn(io.BytesIO(content))[0].png))


def test_a_logo_is_drawn_as_it_was_meant_to_be_seen():
    sideways = Image.Exif()
    sideways[0x0112] = 6
    assert mark_of(picture("JPEG", exif=sideways)).getbbox() == (12, 0, 84, 96)
    assert mark_of(picture(mode="I;16", colour=0x8000)).getpixel((48, 48)) == (128, 128, 128, 255)
    # Black on nothing would be lost against the room, and so gets paper behind it.
    assert mark_of(picture(mode="RGBA", colour="#000000f0")).getpixel((0, 0))[:2] == (251, 246)


@pytest.mark.usefixtures("guarded")
def test_only_the_settings_take_a_large_request(parlour):
    owner, large = parlour.superuser(), picture() + bytes(200_000)
    owner.get("/")
    save(owner, "Looks", upload=upload(large))
    assert current.get().logo
    assert owner.submit("/me/", upload=upload(large)).status_code == 400
