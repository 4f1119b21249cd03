"""The one-use link that makes the first staff account."""

import hashlib

from django import forms
from django.contrib import auth, messages
from django.contrib.auth.password_validation import validate_password
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from accounts import names
from accounts.identity import guest_of
from accounts.login.adapter import AccountAdapter
from accounts.models import User
from staff import audit, rights
from venue.models import FirstRunKey, new_token
from wording import _, phrase


def new_path() -> str | None:
    """Of a fresh link, if the site has no staff."""
    if _has_staff():
        FirstRunKey.objects.all().delete()
        return None
    FirstRunKey.objects.filter(made_at__lte=timezone.now() - FirstRunKey.LASTS).delete()
    token = new_token()
    FirstRunKey.objects.create(digest=_digest(token))
    return reverse("first_run", args=[token])


class OwnerForm(forms.Form):
    username = forms.CharField(
        label=gettext_lazy("Username"),
        widget=forms.TextInput(attrs={"autocomplete": "username", "dir": "auto"}),
        help_text=gettext_lazy("You play under this name too."),
    )
    password1 = forms.CharField(
        label=gettext_lazy("Password"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
        validators=[validate_password],
        help_text=gettext_lazy("At least 8 characters, and not a common one."),
    )
    password2 = forms.CharField(
        label=gettext_lazy("Password (again)"),
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
    )

    def clean_username(self) -> str:
        return AccountAdapter().clean_username(self.cleaned_data["username"])

    def clean(self) -> None:
        given = self.cleaned_data
        if {"password1", "password2"} <= given.keys() and given["password1"] != given["password2"]:
            self.add_error("password2", _("The two passwords differ."))

    def account(self, request: HttpRequest) -> User:
        """Not yet saved. As in signing up, a guest stays the same user."""
        user = AccountAdapter().new_user(request)
        user.username = self.cleaned_data["username"]
        user.set_password(self.cleaned_data["password1"])
        return user


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters()
@never_cache
def page(request: HttpRequest, token: str) -> HttpResponse:
    """A GET only asks, so that a preview of the link does not spend it."""
    response = _answer(request, token)
    # Under no-referrer the form would send a null Origin, and fail the CSRF check.
    response["Referrer-Policy"] = "strict-origin"
    return response


def _answer(request: HttpRequest, token: str) -> HttpResponse:
    if request.user.is_superuser:
        return redirect("admin:venue_venue_changelist")
    if not _works(token):
        return _spent(request)
    posted, guest = request.method == "POST", guest_of(request)
    form = OwnerForm(request.POST if posted else None, initial={"username": guest})
    own = request.user if request.user.is_authenticated else None
    if posted and (own or form.is_valid()):
        owner = own or form.account(request)
        try:
            if not _spend(token, owner):
                return _spent(request)
        except IntegrityError:
            form.add_error("username", names.taken())
        else:
            auth.login(request, owner, "django.contrib.auth.backends.ModelBackend")
            messages.success(request, _("The site is yours. Name it, and choose who may come in."))
            return redirect("admin:venue_venue_changelist")
    return render(request, "venue/first_run.html", {"form": form})


@transaction.atomic
def _spend(token: str, owner: User) -> bool:
    """Every key is locked, so of two uses at once the second finds none, whichever it has."""
    list(FirstRunKey.objects.select_for_update().order_by("pk"))
    if not _works(token):
        return False
    FirstRunKey.objects.all().delete()
    owner.is_staff = owner.is_superuser = True
    owner.save()
    audit.record(owner, phrase("audit.first_superuser"), owner, phrase("audit.by_first_link"))
    return True


def _works(token: str) -> bool:
    fresh = FirstRunKey.objects.filter(made_at__gt=timezone.now() - FirstRunKey.LASTS)
    return fresh.filter(digest=_digest(token)).exists() and not _has_staff()


def _spent(request: HttpRequest) -> HttpResponse:
    context = {"spent": True, "has_staff": _has_staff()}
    return render(request, "venue/first_run.html", context, status=410)


def _has_staff() -> bool:
    return rights.all_staff().exists()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
