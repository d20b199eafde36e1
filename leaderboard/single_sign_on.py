"""Logging in through the site's OpenID Connect provider, by django-allauth.

An account is found by the provider's issuer and subject alone. Names and e-mail addresses match nothing.
"""

import logging
from hashlib import sha256
from typing import Any

from allauth.account import views as account_views
from allauth.account.forms import BaseSignupForm
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount import forms
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.base import AuthError, ProviderException
from allauth.socialaccount.providers.openid_connect import views
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from allauth.socialaccount.views import SignupView
from django.contrib import messages
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.translation import gettext as _
from requests import RequestException

from game.players.authentication import player_of_page
from leaderboard.access.members import signs_on

logger = logging.getLogger(__name__)


class Provider(OpenIDConnectProvider):
    """Keeps nothing that the provider says, except who it is."""

    def get_default_scope(self) -> list[str]:
        return ["openid", "profile"]

    def extract_uid(self, data: dict[str, Any]) -> str:
        """With the issuer in it, a later provider's subject "1" is not this one's."""
        if not (token := data.get("id_token")):
            raise ProviderException("The provider sent no ID token.")
        return sha256(f"{token['iss']} {token['sub']}".encode()).hexdigest()

    def extract_common_fields(self, data: dict[str, Any]) -> dict[str, str]:
        claims = data["id_token"] | data.get("userinfo", {})
        return {
            "username": str(claims.get("preferred_username") or claims.get("name") or "").partition("@")[0]
        }

    def extract_extra_data(self, data: dict[str, Any]) -> dict[str, Any]:
        return {}

    def extract_email_addresses(self, data: dict[str, Any]) -> list[Any]:
        return []


class SignOnAdapter(DefaultSocialAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest, sociallogin: Any) -> bool:
        """On a members' site too: the provider decides who belongs."""
        return True

    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> None:
        """A first login waits in the session for a name, and would take the provider's tokens there."""
        sociallogin.token = None
        sociallogin.state.pop("id_token", None)

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, error: Any = None, exception: Any = None, **details: Any
    ) -> None:
        if error == AuthError.CANCELLED:
            raise ImmediateHttpResponse(_back_to_login(request, _("You were not logged in.")))
        if cause := exception or request.GET.get("error"):
            raise ImmediateHttpResponse(_failed(request, cause))
        raise ImmediateHttpResponse(_back_to_login(request, _("That login took too long. Try again.")))


class NameForm(forms.SignupForm):
    def __init__(self, *args: Any, sociallogin: SocialLogin, **kwargs: Any) -> None:
        # Skips the parent's, which fails on a site that asks for no email address.
        BaseSignupForm.__init__(self, *args, **kwargs)
        self.sociallogin = sociallogin
        self.initial["username"] = sociallogin.user.username
        self.fields.pop("email", None)
        self.fields["username"].label = _("Name")
        self.fields["username"].help_text = _("Shown on the leaderboard.")

    def try_save(self, request: HttpRequest) -> tuple[User | None, HttpResponse | None]:
        try:
            with transaction.atomic():
                return super().try_save(request)
        except IntegrityError:
            return None, _back_to_login(
                request, _("That name was taken a moment ago. If that was you, log in.")
            )


class NameView(SignupView):
    def get_form(self, *args: Any) -> NameForm:
        """A guest's own nickname is a better offer than the provider's."""
        form: NameForm = super().get_form(*args)
        if (guest := player_of_page(self.request)) and guest.named:
            form.initial["username"] = guest.name
        return form

    def get_authenticated_redirect_url(self) -> str:
        return reverse("me")


def login(request: HttpRequest, provider_id: str) -> HttpResponse:
    # The library could also join the provider's account to the one that is logged in, at a link's bidding.
    if request.GET.keys() - {"next"} or request.method != "GET":
        raise Http404
    try:
        return views.login(request, provider_id)
    except (RequestException, KeyError) as error:
        return _failed(request, error)


def callback(request: HttpRequest, provider_id: str) -> HttpResponse:
    try:
        return views.callback(request, provider_id)
    except (RequestException, KeyError) as error:
        return _failed(request, error)


def set_password(request: HttpRequest) -> HttpResponse:
    """A password would outlast the provider's say on who may log in."""
    if request.user.is_authenticated and signs_on(request.user):
        return redirect("me")
    return account_views.password_set(request)


def _failed(request: HttpRequest, cause: object) -> HttpResponse:
    logger.error("Single sign-on failed: %r. Check the three KLONDIKE_OIDC settings.", cause)
    return _back_to_login(
        request, _("Single sign-on did not work. Try again later, or tell whoever runs the site.")
    )


def _back_to_login(request: HttpRequest, message: str) -> HttpResponse:
    messages.error(request, message)
    return redirect("account_login")


urlpatterns = [
    path("oidc/<str:provider_id>/login/", login, name="openid_connect_login"),
    path("oidc/<str:provider_id>/login/callback/", callback, name="openid_connect_callback"),
    path("choose-name/", NameView.as_view(), name="socialaccount_signup"),
    path("password/set/", set_password),
]
