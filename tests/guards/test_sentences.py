"""A sentence must read properly whatever number or name is put in it."""

import re
from pathlib import Path

import pytest
from django.conf import settings

ROOT = Path(settings.STATICFILES_DIRS[0]).parent
FOLDERS = ["accounts", "clubs", "config", "games", "lobby", "staff", "static/js", "templates"]
#: "a {pot:,} pot" and "a ${figure(pot)} pot", where 8, 11 and 80 would need "an".
ARTICLE = r"\b[Aa]n? (\{[\w.]+:[,.d]|\$\{(figure|count|ordinal)\(|\{\{ [\w.]+\|intcomma)"
#: A present tense after a name that may be "You".
VERB = r"\$\{(\w+\.)*(who|nameAt)\([^}]*\} (wins|has|is|was|folds|takes|loses|leads)\b"


@pytest.mark.parametrize("fault", [ARTICLE, VERB], ids=["article", "verb"])
def test_no_sentence_assumes_what_is_put_in_it(fault):
    paths = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*")]
    sources = [path for path in paths if path.suffix in (".py", ".js", ".html", ".txt")]
    assert sources
    assert not [path for path in sources if re.search(fault, path.read_text("utf-8"))]


def test_no_page_or_script_takes_the_site_to_be_called_parlour():
    """Use `venue.name` in a template, and `document.body.dataset.site` in a script."""
    paths = [path for folder in ("static/js", "templates") for path in (ROOT / folder).rglob("*.*")]
    # A header's name is not shown.
    assert [path for path in paths if re.search("Parlour(?!-)", path.read_text("utf-8"))] == []


def test_one_coin_and_one_gem_are_singular(parlour):
    mo, ann = parlour.moderator(), parlour.account("Ann")
    mo.act_on(ann.user, "Adjust", coins=2, gems=1, reason="Thanks")
    mo.act_on(ann.user, "Adjust", coins=-1, gems=0, reason="Too many")
    pages = [ann.get("/me/ledger/"), mo.get(f"/admin/accounts/user/{ann.user.pk}/change/")]
    for page in [*pages, mo.get("/admin/staff/auditentry/")]:
        text = re.sub("<.*?>", "", page.text)
        assert all(each in text for each in ("+2 coins", "+1 gem", "-1 coin"))
        assert not re.search(r"\b1 (coin|gem)s", text)
