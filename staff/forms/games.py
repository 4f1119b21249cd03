from collections.abc import Iterable

from accounts.forms import NoteField
from accounts.models import RankedGame, User
from clubs.models import Tournament
from games.models import OPEN, Table
from staff import corrections
from staff.forms.base import StaffForm


class Close(StaffForm):
    title = "Close the table"
    explanation = "The game will not count. This cannot be undone."
    permissions = ("games.change_table",)
    reason = NoteField(help_text="Its players read this.")

    @staticmethod
    def applies(subject: Table) -> bool:
        # The rest of a tournament would wait for its players for ever.
        return subject.status in OPEN and not Tournament.objects.filter(pk=subject.group).exists()

    @staticmethod
    def affected(subject: Table) -> Iterable[User | None]:
        return User.objects.filter(memberships__table=subject, memberships__seat__isnull=False)

    def carry_out(self, staff: User) -> str:
        corrections.close_table(staff, self.subject, self.cleaned_data["reason"])
        return "The table is closed, and nobody is paid or rated for it."


class Void(StaffForm):
    title = "Void the result"
    explanation = "Every rating change from this game is undone. Coins and gems stand."
    permissions = ("accounts.change_rankedgame",)
    reason = NoteField(help_text="Its players read this.")

    @staticmethod
    def applies(subject: RankedGame) -> bool:
        return not subject.voided

    @staticmethod
    def affected(subject: RankedGame) -> Iterable[User | None]:
        return User.objects.filter(results__ranked_game=subject)

    def carry_out(self, staff: User) -> str:
        corrections.set_void(staff, self.subject, self.cleaned_data["reason"], void=True)
        return f"The result is void. Ratings: {self.changes(-1)}."

    def changes(self, sign: int) -> str:
        rated = [each for each in self.subject.results.all() if each.user_id]
        return ", ".join(f"{each.name} {sign * each.change:+}" for each in rated) or "none changed"


class Reinstate(Void):
    title = "Reinstate the result"
    explanation = "Every rating change from this game is made again."

    @staticmethod
    def applies(subject: RankedGame) -> bool:
        return subject.voided

    def carry_out(self, staff: User) -> str:
        corrections.set_void(staff, self.subject, self.cleaned_data["reason"], void=False)
        return f"The result counts again. Ratings: {self.changes(1)}."
