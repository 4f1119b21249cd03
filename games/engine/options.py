"""Options are declared once; the checks and the browser's forms both follow from that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from games.engine.refusal import Refusal

Value: TypeAlias = int | str
Options: TypeAlias = dict[str, Value]


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    #: The values that the forms offer, each with its label.
    choices: Mapping[Value, str]
    default: Value
    hint: str = ""
    #: Further whole numbers that a program may ask for.
    span: range = range(0)

    def check(self, value: object) -> Value:
        # type(), because True would pass for 1.
        if (type(value) is int or type(value) is str) and (
            value in self.choices or value in self.span
        ):
            return value
        allowed = (
            f"a whole number from {self.span[0]} to {self.span[-1]}"
            if self.span
            else "one of " + ", ".join(map(str, self.choices))
        )
        raise Refusal("bad_options", f"The option “{self.name}” must be {allowed}.")


def check_options(declared: Sequence[Option], given: Mapping[str, object]) -> Options:
    """Return a value for every declared option, or refuse."""
    names = [option.name for option in declared]
    for name in given:
        if name not in names:
            raise Refusal(
                "bad_options", f"There is no option “{name[:30]}”. Use: {', '.join(names)}."
            )
    return {
        option.name: option.check(given.get(option.name, option.default)) for option in declared
    }
