from typing import Any

from allauth.account import views
from django.db import IntegrityError
from django.http import HttpResponse

from accounts import names


class SignupView(views.SignupView):
    def form_valid(self, form: Any) -> HttpResponse:
        """Someone else may take the name while the password waits to be hashed."""
        try:
            response: HttpResponse = super().form_valid(form)
        except IntegrityError:
            form.add_error("username", names.taken())
            response = self.form_invalid(form)
        return response
