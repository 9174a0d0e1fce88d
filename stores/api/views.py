from http import HTTPStatus

from django.contrib.auth import authenticate

from common.errors import Forbidden
from common.web.addresses import public_url
from stores import queries
from stores.access import require_user
from stores.api import serializers
from stores.api.routes import ApiRequest, Routes
from stores.links import invitation_path
from stores.services import invitations, stores, tokens
from stores.throttling import limit_accounts, limit_wrong_passwords

routes = Routes(answers=serializers.TokenSerializer)
routes.action("tokens/", queries.tokens_of, "Your API tokens.", method="get", many=True)
routes.deletion("tokens/<int:token_id>/", tokens.revoke_token, "Revoke one of your API tokens.")

of_store = Routes("stores/<slug:slug>/", serializers.StoreSerializer)
of_store.action("", queries.get_store, "Staff: read the store's settings.", method="get")
of_store.action(
    "", stores.update_store, "Owner: change the name, the time zone or the games.", serializers.StoreSerializer, "patch"
)
of_store.deletion("invitations/<int:invitation_id>/", invitations.revoke_invitation, "Owner: revoke an invitation.")


@routes.get("stores/", serializers.StoreSerializer, many=True)
def list_stores(request: ApiRequest) -> object:
    """The stores where you are on the staff."""
    require_user(request.actor)
    return queries.stores_of(request.actor)


@of_store.get("staff/", serializers.StaffMemberSerializer, many=True)
def list_staff(request: ApiRequest, slug: str) -> object:
    """Staff: who works here."""
    return queries.staff_of(queries.get_store(request.actor, slug))


@of_store.delete("staff/<int:member_id>/", parameters=[serializers.RemovalSerializer])
def remove_staff(request: ApiRequest, slug: str, member_id: int) -> None:
    """Owner: take someone off the staff. Their open invitations end."""
    options = serializers.RemovalSerializer(data=request.query_params)
    options.is_valid(raise_exception=True)
    stores.remove_staff(request.actor, slug, member_id, **options.validated_data)


@of_store.get("invitations/", serializers.OpenInvitationSerializer, many=True)
def list_invitations(request: ApiRequest, slug: str) -> object:
    """Owner: the invitations that still work."""
    store = queries.get_store_as_owner(request.actor, slug)
    return queries.open_invitations(store)


@of_store.post(
    "invitations/", serializers.InvitationSerializer, serializers.InvitationSerializer, status=HTTPStatus.CREATED
)
def invite(request: ApiRequest, slug: str) -> object:
    """Owner: make a one-time link for a new member of staff."""
    role = request.values()["role"]
    secret = invitations.invite_staff(request.actor, slug, role)
    return {"role": role, "secret": secret, "url": public_url(request, invitation_path(secret))}


@routes.post(
    "invitations/accept/",
    serializers.AcceptedSerializer,
    serializers.AcceptanceSerializer,
    status=HTTPStatus.CREATED,
    limit=limit_accounts,
)
def accept_invitation(request: ApiRequest) -> object:
    """Anyone with an invitation, such as the link that `drafthall serve` prints: use it."""
    given = request.values()
    with limit_wrong_passwords(request, given["email"]):
        member = invitations.accept_invitation(**given)
    _, token = tokens.create_token(queries.identify(member.user_id), "Made with the account")
    return {"store": member.store, "token": token}


@routes.post(
    "tokens/",
    serializers.NewTokenSerializer,
    serializers.NewTokenSerializer,
    status=HTTPStatus.CREATED,
    limit=limit_accounts,
)
def add_token(request: ApiRequest) -> object:
    """Make an API token, with another token or with your email and password."""
    given, actor = request.values(), request.actor
    if "email" in given:
        with limit_wrong_passwords(request, given["email"]):
            user = authenticate(request, username=given["email"], password=given.get("password", ""))
            if user is None:
                raise Forbidden("That email and password do not match.")
        actor = queries.identify(user.pk)
    token, secret = tokens.create_token(actor, given["name"])
    return {"id": token.pk, "name": token.name, "created_at": token.created_at, "token": secret}


urlpatterns = [routes.urls, of_store.urls]
