"""Messages of allauth's and Django's that our catalogue words afresh. Nothing imports this.

Their own translations cover the rest. In Turkish these would be too formal beside ours, attach a
suffix to the site's name, or have two words for a password. Each must be spelt as in its source.
"""

from django.utils.translation import ngettext_lazy

from wording import N_

FORMS = [
    N_("Enter a valid email address."),
    N_("Forgot your password?"),
    N_("Please type your current password."),
    N_("The username and/or password you specified are not correct."),
    N_("This password is too common."),
    N_("You must type the same password each time."),
    N_("Your password can’t be a commonly used password."),
    ngettext_lazy(
        "This password is too short. It must contain at least %d character.",
        "This password is too short. It must contain at least %d characters.",
    ),
    ngettext_lazy(
        "Your password must contain at least %(min_length)d character.",
        "Your password must contain at least %(min_length)d characters.",
    ),
]
PAGES = [
    N_("Are you sure you want to sign out?"),
    N_("Cancel"),
    N_("Removed email address %(email)s."),
    N_("Sign Up"),
    N_("Use your password"),
    N_("Welcome,"),
    N_("You have confirmed %(email)s."),
    N_(
        "Your account is protected by two-factor authentication. "
        "Please enter an authenticator code:"
    ),
]
MAIL = [
    N_("Hello from %(site_name)s!"),
    N_("Thank you for using %(site_name)s!\n%(site_domain)s"),
    N_("Please Confirm Your Email Address"),
    N_(
        "You're receiving this email because user %(user_display)s has given your email address "
        "to register an account on %(site_domain)s."
    ),
    N_("To confirm this is correct, go to %(activate_url)s"),
    N_("Password Reset Email"),
    N_(
        "You're receiving this email because you or someone else has requested a password reset "
        "for your user account.\nIt can be safely ignored if you did not request a password "
        "reset. Click the link below to reset your password."
    ),
    N_("In case you forgot, your username is %(username)s."),
]
