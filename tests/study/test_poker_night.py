"""Looking back at games in which chips were bought, and people came and went."""

import pytest

from accounts import personal_data
from accounts.models import DELETED_NAME
from games.study import reviews, scores, verdicts
from games.study.reading import Reader
from games.tables.telling import evidence
from tests.support.holdem import deck_for
from tests.support.players import admin_page, boldest


def folding(message):
    return message["legal"][0]


def play_hand(parlour, *group, choose=folding):
    """From a deal, or the break before it, to the next break."""
    parlour.play_until(lambda message: not message["between_hands"], *group)
    parlour.play_until(lambda message: message["between_hands"], *group, choose=choose)


def progress_of(player):
    return scores.of_game(Reader.at(player.table["id"], player.user))


@pytest.fixture
def ring(parlour, decks):
    """Ann wins Ben's stack, and he rebuys. Then he moves, and Cem takes the seat that he had."""
    decks.append(deck_for(["As Ah", "7d 2c"], "Ks Qd 9h 4c 3d"))
    ann, ben = parlour.friends(2, seats=4, format="ring")
    ann.send("pause")
    ann.send("resume")
    play_hand(parlour, ann, ben, choose=boldest)
    ben.send("buy", chips=1000)
    play_hand(parlour, ann, ben)
    old_seat, new_seat = ben.last["seat"], ben.last["open_seats"][-1]
    ben.send("watch", watching=True)
    cem = parlour.visitor("Cem").join(ann).connect()
    cem.send("take_seat", seat=old_seat)
    ben.send("take_seat", seat=new_seat)
    for _ in range(2):
        play_hand(parlour, ann, ben, cem)
    return ann, ben, cem


def test_a_ring_games_replay_chart_and_review_follow_a_player_from_seat_to_seat(ring, monkeypatch):
    ann, ben, _ = ring
    ann.send("end")
    api, final = f"/api/tables/{ben.table['id']}", ben.last["ledger"]

    frames = ben.get(f"{api}/replay").json()["frames"]
    quiet = {event["kind"] for frame in frames if frame["quiet"] for event in frame["events"]}
    assert quiet == {"pause", "resume", "buy", "enter"}
    ledgers = [frame["ledger"] for frame in frames if "ledger" in frame]
    assert [[(row["bought"], row["net"]) for row in rows] for rows in ledgers[:3]] == [
        [(1500, 0), (1500, 0)],
        [(1500, 1500), (1500, -1500)],
        [(1500, 1500), (2500, -1500)],
    ]
    assert ledgers[-1] == final

    progress = progress_of(ben)
    assert progress.scores[:2] == [[0, 0, None, None, None], [1500, -1500, None, None, None]]
    assert [net for net in progress.scores[-1] if net is not None] == [row["net"] for row in final]
    # Seven-deuce has about an eighth of the pot against aces.
    assert progress.adjusted[-1][progress.own] - final[1]["net"] == pytest.approx(375, abs=40)
    page = ben.get(f"/t/{ben.table['id']}/review/").text
    assert (page.count("data-entrant"), "In for 2,500" in page) == (3, True)

    seats = []
    monkeypatch.setattr("games.nudges.review", reviews.carry_on)
    monkeypatch.setattr(
        "games.study.verdicts.judge",
        lambda game, turn, sight, _: seats.append(sight.view.seat) or {},
    )
    ben.post(f"{api}/review")
    assert set(seats) == {frame["view"]["seat"] for frame in frames} - {None}
    assert len(set(seats)) == 2


def test_a_finding_names_whoever_had_the_rivals_seat_at_the_time(ring, monkeypatch):
    ann, ben, cem = ring
    ann.send("end")
    monkeypatch.setattr("games.nudges.review", reviews.carry_on)
    # Judged as if she had folded them, her aces are sure to be a finding.
    judge = verdicts.judge
    monkeypatch.setattr(verdicts, "judge", lambda *turn: judge(*turn[:3], {"kind": "fold"}))
    ann.post(f"/api/tables/{ann.table['id']}/review")
    findings = ann.post(f"/api/tables/{ann.table['id']}/review").json()["findings"]
    (aces,) = (each for each in findings if each["hand_no"] == 1)
    rival = aces["insight"]["rival"]
    assert (rival["seat"], rival["name"]) == (cem.last["seat"], ben.user.username)


def test_a_ring_game_reads_as_its_net_and_never_as_a_win(parlour, ring):
    ann, ben, _ = ring
    ann.send("end")
    for player, row, way in zip((ann, ben), ann.last["ledger"], ("up", "down"), strict=False):
        said = f"{abs(row['net']):,} {way}"
        for path in ("/", "/history/", "/me/ledger/"):
            assert said in player.get(path).text
        assert player.get("/me/data.json").json()["tables"][0]["ledger"] == row
        assert "In all: won" not in player.get(player.user.get_absolute_url()).text
    assert "in for 2,500 chips" in parlour.superuser().get(admin_page(ann.row)).text


def test_a_ledger_follows_a_guest_who_logs_in_and_forgets_a_deleted_name(parlour, ring):
    ann, ben, cem = ring
    before = ann.last["ledger"]
    parlour.account("Dot")
    cem.log_in("Dot")
    ann.send("pause")
    with parlour.committing():
        personal_data.erase(ben.user)
    names = ["Ann", DELETED_NAME, "Dot"]
    assert ann.last["ledger"] == [
        row | {"name": name} for row, name in zip(before, names, strict=True)
    ]
    ann.send("end")
    assert cem.user.result_lines.get().net == before[2]["net"]
    for path in ("/api/tables/{}/replay", "/api/tables/{}/hands.phhs", "/t/{}/review/"):
        text = ann.get(path.format(ann.table["id"])).text
        assert ("Ben" in text, DELETED_NAME in text) == (False, True)


def test_evidence_names_the_host_and_whoever_sat_down_after_a_hand(ring):
    ann, ben, _ = ring
    ben.post("/api/reports", member=ann.last["you"], complaint="cheating")
    play = evidence.play_in(ben.user.reports.get().evidence)
    assert play["members"] == [{"id": ann.last["you"], "name": "Ann"}]
    hand = play["hands"][1]
    entered = [event["seat"] for event in hand["events"] if event["kind"] == "enter"]
    assert sorted(hand["names_after"][seat] for seat in entered) == ["Ben", "Cem"]
    assert "Cem" not in hand["names"].values()


def test_someone_who_lost_their_seat_to_a_latecomer_keeps_their_own_line(parlour, decks):
    decks.append(deck_for(["As Ah", "7d 2c", "8d 3c"], "Ks Qd 9h 4c 5d"))
    ann, ben, cem = parlour.friends(3, entry_levels=2)
    ann.move(**boldest(ann.last))
    ben.move("call")
    play_hand(parlour, ann, cem)
    ben.send("decline")
    dot = parlour.visitor("Dot").join(ann).connect()
    dot.send("take_seat", seat=ben.last["seat"])
    play_hand(parlour, ann, cem, dot)
    cem.send("leave")
    dot.send("leave")
    progress = progress_of(ben)
    assert [row[progress.own] for row in progress.scores] == [0, -1500, -1500]
    late = progress_of(dot).own
    assert [row[late] for row in progress.scores][:2] == [None, 0]


@pytest.mark.parametrize(
    "house_rules",
    [{"format": "ring", "straddle": True, "ante": "each"}, {"ante": "big_blind", "stack": 30}],
)
def test_a_hint_at_ten_seats_with_house_rules_can_be_played(parlour, house_rules):
    ann = parlour.practice(seats=10, bots="easy", **house_rules)
    parlour.play_until(lambda message: message["legal"], ann)
    hint = ann.post(f"/api/tables/{ann.table['id']}/hint").json()
    assert ann.move(**hint["action"]).last["turn"] > hint["turn"]
