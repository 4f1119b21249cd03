import json
import random

from tests.reference import FOLDER, hands, wilds

rng = random.Random(0)
(FOLDER / "histories.phhs").write_text(hands.histories(120, rng))
(FOLDER / "decisions.jsonl").write_text(hands.decisions(120, rng))
(FOLDER / "antes.phhs").write_text(hands.with_antes(60, rng))
(FOLDER / "wilds.json").write_text(json.dumps({"counts": wilds.counts()}, indent=1) + "\n")
