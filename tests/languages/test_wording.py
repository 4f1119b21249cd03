import pytest
from django.utils import translation

from wording import N_, capital, define, english, figure, lower_first, n_, ordinal, phrase, worded


@pytest.mark.parametrize(
    ("number", "form", "in_english", "in_turkish"),
    [
        (1_234_567, ",", "1,234,567", "1.234.567"),
        (1500.25, "+,.2f", "+1,500.25", "+1.500,25"),
        (0.25, ".0%", "25%", "%25"),
        (-0.125, ".1%", "-12.5%", "-%12,5"),
    ],
)
def test_numbers_follow_the_locale(number, form, in_english, in_turkish):
    assert figure(number, form) == in_english
    with translation.override("tr"):
        assert figure(number, form) == in_turkish


def test_places():
    places = [1, 2, 3, 4, 11, 12, 13, 21, 112]
    assert " ".join(map(ordinal, places)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th"
    with translation.override("tr"):
        assert {ordinal(place) for place in places} == {f"{place}." for place in places}


def test_capitals_follow_turkishs_two_is():
    assert (capital("ikili"), lower_first("Irmak"), capital("")) == ("Ikili", "irmak", "")
    with translation.override("tr"):
        assert [capital(each) for each in ("ikili", "ırmak")] == ["İkili", "Irmak"]
        assert [lower_first(each) for each in ("İkili", "Irmak")] == ["ikili", "ırmak"]


def test_a_loss_of_one_is_singular():
    said = [n_("{count} chip", "{count} chips", count) for count in (-1, 0, 1, 1500)]
    assert said == ["-1 chip", "0 chips", "1 chip", "1,500 chips"]


def test_a_phrase_is_worded_for_its_reader_and_what_was_typed_stays_as_it_is():
    define("test", {"closed": N_("The field “{name}” must be {kind}."), "kind": N_("a list")})
    said = phrase("test.closed", name="{kind} %s text", kind=phrase("test.kind"))
    with translation.override("tr"):
        assert worded(said) == "“{kind} %s text” alanı bir liste olmalı."
        assert english(said) == "The field “{kind} %s text” must be a list."
        assert worded("The game is over.") == "The game is over."
