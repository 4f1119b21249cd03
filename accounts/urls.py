from django.urls import path, re_path
from django.views.generic import TemplateView

from accounts.views import api, invitation, language, profile, shop, signup, suspension, wallet

urlpatterns = [
    path("accounts/signup/", signup.SignupView.as_view()),
    path("api/me", api.me),
    re_path(
        r"^avatars/(?P<kind>[a-z-]+)/(?P<seed>[a-z0-9-]{1,40})\.svg$", api.avatar, name="avatar"
    ),
    path("invitation/<slug:token>/", invitation.follow, name="site_invitation"),
    path("language/", language.choose, name="choose_language"),
    path("me/", profile.edit, name="edit_profile"),
    path("me/appeal/", suspension.appeal, name="appeal"),
    path("me/data.json", profile.download, name="download_data"),
    path("me/delete/", profile.delete, name="delete_account"),
    re_path(r"^me/switch/(?P<guest_id>[0-9]{1,18})/$", profile.switch_back, name="switch_back"),
    path("me/ledger/", wallet.entries, name="ledger"),
    path("me/bonus/", wallet.claim_bonus, name="claim_bonus"),
    path("shop/", shop.window, name="shop"),
    re_path(
        r"^shop/(?P<item_id>[0-9]{1,9})/(?P<action>buy|equip|unequip)/$", shop.act, name="shop_act"
    ),
    path("privacy/", TemplateView.as_view(template_name="accounts/privacy.html"), name="privacy"),
]
