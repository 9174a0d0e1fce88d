from django.urls import path

from stores.views import accounts, branding, links, passwords, stores

urlpatterns = [
    path("sign-in/", accounts.SignIn.as_view(), name="sign-in"),
    path("sign-out/", accounts.sign_out, name="sign-out"),
    path("sign-up/", accounts.sign_up, name="sign-up"),
    path("reset/", passwords.forgot_password, name="forgot-password"),
    path("reset/<uidb64>/<token>/", passwords.ResetPassword.as_view(), name="reset-password"),
    path("invite/<slug:secret>/", accounts.invitation, name="invitation"),
    path("new-link/", links.new_link, name="new-link"),
    path("account/", accounts.account, name="account"),
    path("account/password/", accounts.ChangePassword.as_view(), name="password"),
    path("account/tokens/<int:token_id>/revoke/", accounts.revoke_token, name="revoke-token"),
    path("branding/images/<str:name>", branding.image, name="store-image"),
    path("branding/accents/<slug:digits>.css", branding.accent, name="accent"),
    path("stores/<slug:slug>/appearance/", branding.appearance, name="store-appearance"),
    path("stores/<slug:slug>/settings/", stores.store_settings, name="store-settings"),
    path("stores/<slug:slug>/games/", stores.choose_games, name="store-games"),
    path("stores/<slug:slug>/staff/invite/", stores.invite_staff, name="invite-staff"),
    path("stores/<slug:slug>/invitations/<int:invitation_id>/revoke/", stores.revoke_invitation, name="revoke-invite"),
    path("stores/<slug:slug>/staff/<int:member_id>/remove/", stores.remove_staff, name="remove-staff"),
]
