"""What the engine is checked against. `make reference` writes the files, with no help from it."""

from pathlib import Path

FOLDER = Path(__file__).resolve().parent
#: Larger sets, which are too big for the repository. Most checkouts have none beside them.
FULL_SETS = FOLDER.parents[2] / "shared" / "data"


def sources(sample, full_set):
    """The committed sample, and the full set too where it is present."""
    return [FOLDER / sample, *filter(Path.exists, [FULL_SETS / full_set])]
