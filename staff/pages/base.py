from typing import TYPE_CHECKING, Any, cast

from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern

from accounts.models import User
from accounts.spelling import name_key
from games.engine.refusal import Refusal
from staff.forms.base import StaffForm
from staff.words import naming
from wording import _, capital, worded

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin


class ReadOnly(ModelAdmin):
    actions = None
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    #: All that the list's address may filter on.
    lookups: tuple[str, ...] = ()
    #: Which of Django's pages it has.
    pages: tuple[str, ...] = ("changelist",)
    view_on_site = False

    def get_urls(self) -> list[URLPattern]:
        endings = tuple(f"_{page}" for page in self.pages)
        return [each for each in super().get_urls() if (each.name or "").endswith(endings)]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows any column, and ?state__contains= would read a live deck card by card.
        return lookup in self.lookups

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        changelist = super().get_changelist_instance(request)
        changelist.title = capital(str(self.opts.verbose_name_plural))
        return changelist


class SearchedByPlayer(ReadOnly):
    """For rows that have a `user`."""

    search_fields = ["user__name_key"]

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        key = name_key(search_term)
        return queryset.filter(user__name_key__contains=key) if key else queryset, False


class DetailPage(ReadOnly):
    """An object's page shows chosen facts, never its raw fields, beside what may be done to it."""

    pages: tuple[str, ...] = ("changelist", "change")
    template: str
    forms: tuple[type[StaffForm], ...] = ()

    def facts(self, staff: User, subject: Any) -> dict[str, Any]:
        return {}

    def title_of(self, subject: Any) -> str:
        return capital(worded(naming.of(subject)))

    def when_done(self, request: HttpRequest, subject: Any) -> HttpResponse:
        return redirect(request.path)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        subject = (
            None if "\0" in unquote(object_id) else self.get_object(request, unquote(object_id))
        )
        if subject is None:
            raise Http404
        return self.show(request, subject)

    def show(self, request: HttpRequest, subject: Any, **more: Any) -> HttpResponse:
        """The page, or what comes of one of its forms."""
        staff = cast("User", request.user)
        allowed = [each for each in self.forms if each.allowed(staff, subject)]
        forms = {each.__name__: each(subject) for each in allowed if each.applies(subject)}
        if request.method == "POST":
            name = request.POST.get("form", "")
            if name not in [each.__name__ for each in allowed]:
                raise PermissionDenied
            if name not in forms:
                messages.error(
                    request,
                    _("Nothing was changed: that has been done already, or no longer applies."),
                )
                return redirect(request.path)
            form = forms[name] = type(forms[name])(subject, request.POST, request.FILES)
            if done := _carried_out(form, staff):
                messages.success(request, done)
                return self.when_done(request, subject)
        context = {
            **self.admin_site.each_context(request),
            "title": self.title_of(subject),
            "opts": self.opts,
            "subject": subject,
            "forms": forms,
            "out_of_reach": not allowed,
            **self.facts(staff, subject),
            **more,
        }
        return TemplateResponse(request, self.template, context)


def _carried_out(form: StaffForm, staff: User) -> str | None:
    if form.is_valid():
        try:
            return form.carry_out(staff)
        except (ValidationError, Refusal) as error:
            form.add_error(None, error.message)
    return None
