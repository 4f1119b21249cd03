import sys
import unicodedata

import pytest
from django.core.management import CommandError, call_command

from accounts.forms import AppealForm
from accounts.models import Item, Report, Sanction
from accounts.text import plain

BLANK = "\u200b \u200d\ufe0f\u3164\u2800\ufeff\xad\U000e0067"
SCOTLAND = "🏴" + "".join(chr(0xE0000 + ord(each)) for each in "gbsct\x7f")
PERSIAN = "\u0645\u06cc\u200c\u0631\u0648\u0645"


def test_formatting_characters_are_nothing_by_themselves():
    formats = [c for c in map(chr, range(sys.maxunicode)) if unicodedata.category(c) == "Cf"]
    # These few are signs that span a number, and are drawn.
    drawn = ("ARABIC", "SYRIAC ABBREVIATION", "KAITHI NUMBER")
    assert all(unicodedata.name(each).startswith(drawn) for each in formats if plain(each))


@pytest.mark.parametrize("text", ["👩‍👩‍👧", "❤️", "1️⃣", SCOTLAND, PERSIAN, "അവന്\u200d", "⠓⠊\u2800⠁"])
def test_emoji_and_scripts_keep_theirs(text):
    assert plain(text) == text


def test_a_chat_line_is_refused_as_empty(parlour):
    ann, ben = parlour.friends()
    assert [ann.refusal("chat", text=text) for text in ("\u200b", BLANK)] == ["bad_message"] * 2
    assert ben.heard == []


def test_a_report_an_appeal_a_reason_and_an_items_name_are_empty_too(parlour):
    mo, (ann, ben) = parlour.moderator(), parlour.friends()
    ann.post("/api/reports", complaint="chat", member=ben.last["you"], details=BLANK)
    assert Report.objects.get().details == ""
    assert AppealForm({"appeal": BLANK}).has_error("appeal", "required")
    page = mo.act_on(ben.user, "Impose", measure="warning", term="24", reason=BLANK)
    assert "This field is required" in page.text
    with pytest.raises(CommandError, match="The reason must"):
        call_command("suspend", ben.user.username, reason=BLANK)
    assert not Sanction.objects.exists()
    item = {"slot": "title", "look": "Shark", "name": BLANK, "coins": 1, "gems": 0}
    assert "This field is required" in mo.submit("/admin/accounts/item/add/", **item).text
    assert not Item.objects.filter(look="Shark", coins=1).exists()
