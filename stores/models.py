from functools import cached_property
from typing import ClassVar
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from stores.names import NameKeyField, NameOrderField, NameWordsField
from stores.secrets import random_digest

MAX_PERSON_NAME = 40
LONGEST_ABOUT = 500
LONGEST_USER_AGENT = 300
LONGEST_PUBLISHER_ID = 80


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(email=(username or "").strip().lower())


class User(AbstractBaseUser):
    """Someone with a password. Players need none, and only a StaffMember row gives rights."""

    email = models.EmailField(unique=True)  # always in lower case
    name = models.CharField(max_length=MAX_PERSON_NAME)
    is_active = models.BooleanField(default=True)
    reset_sent_at = models.DateTimeField(null=True)  # so that nobody can flood the mailbox
    password_changed_at = models.DateTimeField(null=True)  # so that a restore keeps the later password
    created_at = models.DateTimeField(default=timezone.now)

    USERNAME_FIELD = EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["name"]

    objects: ClassVar[UserManager] = UserManager()

    @cached_property
    def staffed_stores(self) -> set[int]:
        """Returns the ids of the stores where they are more than a judge, so pages can hide refused buttons."""
        return set(self.posts.exclude(role=Role.JUDGE).values_list("store", flat=True))


class ResetMail(models.Model):
    """A password-reset mail that is yet to be sent. It holds no link."""

    user = models.OneToOneField(User, models.CASCADE, related_name="+")
    language = models.CharField(max_length=35)
    asked_at = models.DateTimeField()
    due_at = models.DateTimeField()


class Store(models.Model):
    name = models.CharField(max_length=80)
    slug = models.SlugField(unique=True)
    time_zone = models.CharField(max_length=64)
    games = models.JSONField(default=list)  # the ids of those that it runs, which a new event offers first
    is_house = models.BooleanField(default=False)  # the one staffless store that holds demos and rehearsals
    created_at = models.DateTimeField(default=timezone.now)

    address = models.CharField(max_length=200, blank=True)
    about = models.TextField(max_length=LONGEST_ABOUT, blank=True)
    accent = models.CharField(max_length=7, blank=True)  # such as "#0a7d6b"; empty for Drafthall's own
    logo = models.ForeignKey("StoreImage", models.SET_NULL, null=True, related_name="+")
    is_logo_light = models.BooleanField(default=False)  # it then needs a dark ground

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


class StoreImage(models.Model):
    """A logo or an event's picture. It is a row so that backups have it, and pages need only its key."""

    name = models.CharField(max_length=68, primary_key=True)  # a hash of the store and the content, and a suffix
    store = models.ForeignKey(Store, models.CASCADE, related_name="images")
    content = models.BinaryField()


class Role(models.TextChoices):
    OWNER = "owner", _("Owner")
    STAFF = "staff", _("Staff")
    JUDGE = "judge", _("Judge")


class Grant(models.Model):
    """A row that gives access. End it with `revoke`, or a restored backup would bring it back."""

    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True


class Revocation(models.Model):
    """The digest of a grant that was ended. A restore keeps these rows."""

    digest = models.CharField(max_length=64, unique=True)


class StaffMember(Grant):
    digest = models.CharField(max_length=64, unique=True, default=random_digest)  # of no secret: it names the grant
    store = models.ForeignKey(Store, models.CASCADE, related_name="staff")
    user = models.ForeignKey(User, models.CASCADE, related_name="posts")
    role = models.CharField(max_length=10, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["store", "user"], name="one_role_per_store")]


class Player(models.Model):
    """Someone who plays, and the only place where their name is kept. A guest has no user."""

    store = models.ForeignKey(Store, models.CASCADE, null=True, related_name="players")
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="players")
    name = models.CharField(max_length=MAX_PERSON_NAME)
    key = NameKeyField(default="")
    words = NameWordsField(default="")
    order = NameOrderField(default="")
    is_bot = models.BooleanField(default=False)
    is_erased = models.BooleanField(default=False)
    birth_year = models.PositiveSmallIntegerField(null=True)  # only they and staff may read it
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["store", "key"], name="players_by_name")]


class PublisherId(models.Model):
    """What a game's publisher knows a player by. Only they and staff may read it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="publisher_ids")
    game_id = models.CharField(max_length=30)
    value = models.CharField(max_length=LONGEST_PUBLISHER_ID)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game_id"], name="one_publisher_id_per_game")]


class PlayerLink(Grant):
    """A private link, which lets one device act as a player."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="links")
    # The one event or draft that it is lent for; empty for all.
    owner_key = models.CharField(max_length=60, blank=True, db_column="scope")
    moves_seat = models.BooleanField(default=False)  # in that owner key, it shuts out the player's other devices
    opens_once = models.BooleanField(default=False)  # the first browser to open it gets a secret of its own
    made_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")  # staff, unless the player did
    user_agent = models.CharField(max_length=LONGEST_USER_AGENT, blank=True)


class ApiToken(Grant):
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=80)


class Invitation(Grant):
    """A one-time link onto a store's staff. Without a store, it creates one."""

    store = models.ForeignKey(Store, models.CASCADE, null=True, related_name="invitations")
    role = models.CharField(max_length=10, choices=Role)
    made_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")  # null: on the command line
    expires_at = models.DateTimeField()


class AuditEntry(models.Model):
    """Who did what. With neither user nor player, Drafthall did it by itself."""

    store = models.ForeignKey(Store, models.CASCADE, null=True, related_name="+")
    # Such as "event:12"; foreign keys may not point upward.
    owner_key = models.CharField(max_length=60, db_index=True, db_column="scope")
    action = models.CharField(max_length=60)
    details = models.JSONField(default=dict)  # ids and numbers, never a player's name
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
