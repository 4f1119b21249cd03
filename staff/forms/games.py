from collections.abc import Iterable

from django.utils.translation import gettext_lazy

from accounts.models import RankedGame, User
from clubs.models import Tournament
from games.models import OPEN, Table
from staff import corrections
from staff.forms.base import StaffForm, reason_field
from wording import _


class Close(StaffForm):
    title = gettext_lazy("Close the table")
    explanation = gettext_lazy("The game will not count. This cannot be undone.")
    permissions = ("games.change_table",)
    reason = reason_field(help_text=gettext_lazy("Its players read this."))

    @staticmethod
    def applies(subject: Table) -> bool:
        # The rest of a tournament would wait for its players for ever.
        return subject.status in OPEN and not Tournament.objects.filter(pk=subject.group).exists()

    @staticmethod
    def affected(subject: Table) -> Iterable[User | None]:
        return User.objects.filter(memberships__table=subject, memberships__seat__isnull=False)

    def carry_out(self, staff: User) -> str:
        corrections.close_table(staff, self.subject, self.cleaned_data["reason"])
        return _("The table is closed, and nobody is paid or rated for it.")


class Void(StaffForm):
    title = gettext_lazy("Void the result")
    explanation = gettext_lazy(
        "Every rating change from this game is undone. Coins and gems stand."
    )
    permissions = ("accounts.change_rankedgame",)
    reason = reason_field(help_text=gettext_lazy("Its players read this."))

    @staticmethod
    def applies(subject: RankedGame) -> bool:
        return not subject.voided

    @staticmethod
    def affected(subject: RankedGame) -> Iterable[User | None]:
        return User.objects.filter(results__ranked_game=subject)

    def carry_out(self, staff: User) -> str:
        corrections.set_void(staff, self.subject, self.cleaned_data["reason"], void=True)
        return _("The result is void. Ratings: {changes}.", changes=self.changes(-1))

    def changes(self, sign: int) -> str:
        rated = [each for each in self.subject.results.all() if each.user_id]
        changes = ", ".join(f"{each.name} {sign * each.change:+}" for each in rated)
        return changes or _("none changed")


class Reinstate(Void):
    title = gettext_lazy("Reinstate the result")
    explanation = gettext_lazy("Every rating change from this game is made again.")

    @staticmethod
    def applies(subject: RankedGame) -> bool:
        return subject.voided

    def carry_out(self, staff: User) -> str:
        corrections.set_void(staff, self.subject, self.cleaned_data["reason"], void=False)
        return _("The result counts again. Ratings: {changes}.", changes=self.changes(1))
