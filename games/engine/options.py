"""Options are declared once; the checks and the browser's forms both follow from that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from games.engine.refusal import Refusal
from wording import _

Value: TypeAlias = int | str
Options: TypeAlias = dict[str, Value]


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    #: The values that the forms offer, each with its label. With none, a number is typed.
    choices: Mapping[Value, str]
    #: None where the game works it out from the other options.
    default: Value | None
    hint: str = ""
    #: Further whole numbers that a program may ask for.
    span: range = range(0)
    #: Forms fold it away, and a table has it only if it was given.
    house_rule: bool = False
    #: The other options' values with which it applies. Otherwise it is ignored.
    needs: Mapping[str, Value] = field(default_factory=dict)

    def check(self, value: object) -> Value:
        # type(), because True would pass for 1.
        kinds = (bool,) if type(self.default) is bool else (int, str)
        if isinstance(value, int | str) and type(value) in kinds and self._allows(value):
            return value
        raise Refusal("bad_options", self._rule())

    def _rule(self) -> str:
        if self.span:
            return _(
                "The option “{name}” must be a whole number from {least} to {most}.",
                name=self.name,
                least=self.span[0],
                most=self.span[-1],
            )
        choices = ", ".join(str(choice).lower() for choice in self.choices)
        return _("The option “{name}” must be one of {choices}.", name=self.name, choices=choices)

    def _allows(self, value: Value) -> bool:
        # A range would compare a string with each of its numbers.
        return value in self.choices or (isinstance(value, int) and value in self.span)


@dataclass(frozen=True)
class Preset:
    """Options that go together. Any house rule that it leaves out is unset."""

    key: str
    name: str
    options: Options
    #: How long it lasts, by the number of seats. Empty if it has no natural end.
    minutes: Mapping[int, int] = field(default_factory=dict)


def check_options(declared: Sequence[Option], given: Mapping[str, object]) -> Options:
    """Return a value for every declared option but the house rules left out, or refuse."""
    names = [option.name for option in declared]
    for name in given:
        if name not in names:
            raise Refusal(
                "bad_options",
                _(
                    "There is no option “{name}”. Use: {names}.",
                    name=name[:30],
                    names=", ".join(names),
                ),
            )
    return {
        option.name: option.check(given.get(option.name, option.default))
        for option in declared
        if not option.house_rule or given.get(option.name) is not None
    }
