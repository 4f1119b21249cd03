"""Words for whoever is reading. It imports no Django, so that the engine may use it."""

from wording.catalogue import N_, _, n_, p_
from wording.grammar import all_of, capital, counted, lower_first, one_of, ordinal
from wording.numbers import figure
from wording.phrases import Phrase, Wording, define, english, marked, phrase, worded
from wording.reader import in_english

__all__ = [
    "N_",
    "Phrase",
    "Wording",
    "_",
    "all_of",
    "capital",
    "counted",
    "define",
    "english",
    "figure",
    "in_english",
    "lower_first",
    "marked",
    "n_",
    "one_of",
    "ordinal",
    "p_",
    "phrase",
    "worded",
]
