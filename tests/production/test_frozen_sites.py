"""Sites as earlier releases backed them up. Add one when a format changes; never edit one."""

import gzip
import json
from pathlib import Path

import pytest

from tests.support.site import Site

pytestmark = pytest.mark.served

FROZEN = sorted(Path(__file__).with_name("frozen").glob("*.backup.gz"))

OPEN_EVERYTHING = """
import json, random
from games.study import course, proofs, replay
from games.study.reading import Reader
from games.tables import thinking
from tests.support import replaying
found = []
for member in Member.objects.filter(user__username="Ann"):
    reader = Reader.at(member.table_id, member.user)
    live = reader.live
    assert replaying.states(live.table)[-1] == live.state
    assert len(replay.whole(reader)["frames"]) == live.table.turn
    if live.in_progress:
        sight = thinking.sight(live, member.seat, random.Random(0))
        assert live.game.minds.bots["hard"](sight)["kind"] in [each["kind"] for each in sight.legal]
    else:
        deal = proofs.for_deal(reader, len(course.of_game(reader).scores) - 1)
        assert [deck["commitment"] for deck in deal["decks"]] == live.table.deal["commitments"]
    found.append([live.table.game, live.table.status])
print(json.dumps({"tables": sorted(found), "coins": Wallet.objects.get().coins}))
"""


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda path: path.name)
def test_a_stored_site_opens_whole(frozen, tmp_path):
    (tmp_path / "backup").write_bytes(gzip.decompress(frozen.read_bytes()))
    with Site(tmp_path) as site:
        assert site.run("restore", tmp_path / "backup").returncode == 0
        assert site.run("migrate").returncode == 0
        found = json.loads(site.shell(OPEN_EVERYTHING))
    games = ("holdem", "knock", "pishti")
    assert found["tables"] == [
        [game, status] for game in games for status in ("finished", "paused")
    ]
    assert found["coins"] > 0
