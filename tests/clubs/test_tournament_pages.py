"""What the server puts in a tournament's pages. tests/browser/test_club_night.py draws them."""

import html

from tests.support.tournaments import Evening, shoves


def test_the_form_offers_no_ring_game_and_other_pages_carry_none_of_its_options(parlour):
    visitor = parlour.visitor()
    (offered,) = visitor.get("/tournaments/new/").context["catalogue"].values()
    assert [each["key"] for each in offered["presets"]] == ["usual", "quick", "hour", "evening"]
    names = {each["name"] for each in offered["options"]["tournament"]}
    assert "break_levels" in names
    assert names.isdisjoint({"format", "least_buy_in", "empty_seats"})
    assert "break_levels" not in visitor.get("/").text


def test_a_clubs_tournament_shows_to_a_screen_with_its_code_and_to_no_other_stranger(parlour):
    ann, stranger = parlour.account("Ann"), parlour.visitor()
    club = ann.post("/api/clubs", name="Thursdays").json()
    made = ann.post("/api/tournaments", club=club["id"], title="<b>Ours</b>").json()
    assert "<b>" not in ann.get(made["url"]).text
    for path in ("", "screen/", "screen/?key=wrong", "qr.svg", "change/"):
        refused = stranger.get(made["url"] + path)
        assert (refused.status_code, "Ours" in refused.text) == (404, False)
    assert stranger.get(f"/tournaments/new/?club={club['id']}").status_code == 404
    screen = stranger.get(stranger.get(f"/tv/?code={made['code']}").url)
    assert html.escape("<b>Ours</b>") in screen.text


def test_a_clubs_tournament_tells_both_ends_of_its_link_that_strangers_join_first(parlour):
    ann = parlour.account("Ann")
    club = ann.post("/api/clubs", name="Thursdays").json()
    ours, open_to_all = (
        ann.post("/api/tournaments", club=key).json() for key in (club["id"], None)
    )
    assert "must first join" in ann.get(ours["url"]).text
    assert "must first join" not in ann.get(open_to_all["url"]).text
    assert "join it first" in parlour.visitor().get(ours["url"]).text


def test_the_rules_at_its_table_have_its_rulings_and_nothing_of_a_host(parlour):
    evening = Evening(parlour)
    rules = evening.maker.get(f"/rules/holdem/?table={evening.tables[0].table.id}").text
    assert "A table breaks up" in rules
    assert "host" not in rules
    assert "A table breaks up" in evening.maker.get("/rules/holdem/").text


def test_each_table_that_someone_played_at_can_be_looked_back_at(parlour):
    evening = Evening(parlour, people=4, seats=2)
    evening.finish(shoves)
    board = evening.board()
    winner = evening.people[board["players"][0]["name"]]
    (moved,) = {name for name, each in evening.people.items() if each.user.memberships.count() > 1}
    player = evening.people[moved]
    last = player.get(player.get(f"{board['url']}review/").url).context
    (other,) = last["other_tables"]
    first = player.get(f"/t/{other.id}/review/")
    assert "Moved to another table" in first.text
    for review in (first.context, last):
        assert sum(row["net"] for row in review["standings"]) == 0
        assert [row["member"].name for row in review["standings"] if row["own"]] == [moved]
        frames = player.get(f"/api/tables/{review['table'].id}/replay").json()["frames"]
        assert next(each for each in frames if not each["quiet"])["view"]["hand_no"] == 1
    assert "Tournament, 4 players" in winner.get("/history/").text


def test_a_table_that_never_dealt_has_an_empty_review(parlour):
    evening = Evening(parlour, start=False)
    evening.do("start")
    (live,) = evening.tables
    evening.do("end")
    assert evening.maker.get(f"/t/{live.table.id}/review/").context["standings"] == []
