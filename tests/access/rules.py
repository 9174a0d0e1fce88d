"""Who may use each route that the tables for events, stores and players do not cover."""

from dataclasses import dataclass

STAFF, PLAYER = {"staff"}, {"player"}
ACCOUNTS = {"staff", "judge", "player", "rival staff"}
ANYONE = {*ACCOUNTS, "other seat", "stranger"}


@dataclass
class Rule:
    allowed: set
    method: str
    path: str
    body: dict | None = None
    is_hidden: bool = False
    """The others are told that there is no such thing."""
    may_be_framed: bool = False


def rules(allowed, prefix, *lines, **options):
    """Each line is a path to read, or a method, a path and perhaps a body."""
    split = [("get", line) if isinstance(line, str) else line for line in lines]
    return [Rule(allowed, method, prefix + path, *body, **options) for method, path, *body in split]


def post(*paths):
    return [("post", path) for path in paths]


API, STORE = "api/v1/", "stores/{slug}/"
SEASON, LADDER, CARDS = "seasons/{season}/", "ratings/{ladder}/", "card-sets/{cards}/"
CATALOGUE = "catalogues/{catalogue}/"
PUBLIC_SEASON = "seasons/{public_season}/"
NAME, TEXT = {"name": "Player 9"}, {"text": "Hello"}
FILE = b"name\nA card"
CONCEDE = ("post", "games/{game}/seats/0/concede/")
AUTO_PASS = ("post", "games/{game}/seats/0/auto-pass/", {"is_on": False})

RULES = [
    # Open pages, and those whose address is the secret.
    *rules(ANYONE, "", "", "healthz", "starter-set.csv", "pictures/{picture}.webp", "p/{link}/", "me/"),
    *rules(ANYONE, "", "sign-in/", "sign-up/", "reset/", "reset/{uid}/{reset}/", "invite/{invitation}/", "me/erase/"),
    *rules(ANYONE, "", "s/{slug}/", "s/{slug}/calendar.ics", "tv/{slug}/{tv}/", *post("demo/", "sign-out/")),
    *rules(ANYONE, "branding/", "images/{logo}", "accents/{accent}.css"),
    *rules(ANYONE, "", API + STORE + "branding/"),
    Rule(ANYONE, "get", "embed/{slug}/", may_be_framed=True),
    *rules(STAFF, "", STORE + "appearance/", ("post", "e/{code}/run/picture/", {"remove": "1"})),
    *rules(STAFF, API + "events/{code}/", ("post", "picture/", {"picture": FILE}), ("delete", "picture/")),
    *rules(set(), API + STORE, ("post", "logo/", {"logo": FILE})),  # only the owner, who is not among these people
    *rules(ANYONE, API, "schema/", "docs/", "formats/", "deck-formats/", "pad-games/", "card-sets/", "me/"),
    *rules(ANYONE, API, CATALOGUE + "cards/"),
    *rules(ANYONE, API, "card-sets/{open_cards}/cards/", *post("demos/", "checkdeck/", "checkcards/")),
    *rules(ANYONE, API, *post("invitations/accept/", "accounts/", "password-reset/", "password-reset/confirm/")),
    *rules(set(), "", "new-link/", is_hidden=True),  # only for the browser that made the link
    # Accounts
    *rules(ACCOUNTS, "", "account/", "account/password/", "account/name/"),
    *rules(ACCOUNTS, API, "account/", ("patch", "account/", NAME)),
    *rules(ACCOUNTS, API, "stores/", "tokens/", ("post", "tokens/", NAME), ("post", "me/players/", {"token": "x"})),
    *rules(ACCOUNTS, API, ("post", "me/delete-account/", {"password": "wrong"})),
    *rules(ANYONE - {"stranger"}, "", "me/data.json", API + "me/data.json"),
    *rules({"player", "other seat"}, API, ("post", "me/erase/", NAME)),
    *rules(PLAYER, "", *post("me/players/{regular}/add/")),
    *rules(PLAYER, "", *post("account/tokens/{token}/revoke/"), ("delete", API + "tokens/{token}/"), is_hidden=True),
    # Devices
    *rules(ANYONE, "", "me/devices/", API + "me/devices/", *post("me/devices/remove-others/")),
    *rules(PLAYER, "", *post("me/players/{regular}/link/")),
    *rules(PLAYER, "me/", *post("devices/{device}/remove/", "seats/{link_id}/take-back/"), is_hidden=True),
    *rules(PLAYER, API, ("delete", "me/devices/{device}/"), is_hidden=True),
    # Drafts, games and pads with no event
    *rules(ANYONE, "", "drafts/new/", "d/{lobby}/", "d/{lobby}/shuffle.json", "play/", "g/{casual}/", "games/{game}/"),
    *rules(ANYONE, "", "games/{game}/log/", "pads/", "pads/new/{pad_game}/{table}/", "pads/join/{pad}/"),
    *rules(ANYONE, "", "pads/{pad_room}/"),
    *rules(ANYONE, API, "lobbies/{lobby}/", "lobbies/{lobby}/shuffle/", "casual-games/{casual}/", "games/{game}/log/"),
    *rules(ANYONE, API, "pads/{pad_room}/result/", *post("lobbies/", "casual-games/", "casual-pads/")),
    *rules(ANYONE, API, *[("post", f"{path}/join/", NAME) for path in ("lobbies/{lobby}", "casual-games/{casual}")]),
    *rules(ANYONE, API, ("post", "casual-pads/{pad}/join/", {"seat": 1})),
    *rules(PLAYER, "", CONCEDE, AUTO_PASS, *post("d/{lobby}/start/", "d/{lobby}/close/", "g/{casual}/start/")),
    *rules(PLAYER, API, CONCEDE, AUTO_PASS, *post("lobbies/{lobby}/start/", "lobbies/{lobby}/close/")),
    *rules(PLAYER, API, *post("casual-games/{casual}/start/")),
    *rules({"player", "other seat"}, "", *post("d/{lobby}/players/{guest}/leave/")),
    *rules({"player", "other seat"}, API, *post("lobbies/{lobby}/members/{guest}/leave/")),
    # Saved decks
    *rules(ANYONE, "decks/", "", "check/", "shared/{share}/", "shared/{share}/deck.{layout}"),
    *rules(ANYONE, API, "decks/", "shared-decks/{share}/", *post("decks/")),
    *rules(PLAYER, "decks/{deck}/", "", "text/", "settings/", "deck.{layout}", is_hidden=True),
    *rules(PLAYER, "decks/{deck}/", *post("share/", "copy/", "delete/"), is_hidden=True),
    *rules(PLAYER, API + "decks/{deck}/", "", "deck.{layout}", ("patch", "", NAME), ("delete", ""), is_hidden=True),
    *rules(PLAYER, "e/{code}/", *post("deck/register/{deck}/"), is_hidden=True),
    # What a store shows to all
    *[
        rule
        for prefix in (STORE, API + STORE)
        for rule in [
            *rules(ANYONE, prefix, "seasons/", "ratings/", "statistics/"),
            *rules(ANYONE, prefix + PUBLIC_SEASON, "", "players/{regular}/"),
            *rules(STAFF, prefix + SEASON, "", "players/{regular}/", is_hidden=True),
            *rules(STAFF, prefix, LADDER, "statistics/{subject}/", is_hidden=True),
        ]
    ],
    *rules(ANYONE, API + STORE + PUBLIC_SEASON, "events/", "leaderboard/"),
    *rules(STAFF, API + STORE + SEASON, "events/", "leaderboard/", is_hidden=True),
    *rules(ANYONE, API + STORE, "calendar/", "tv/{tv}/"),
    *rules(ANYONE, API + "events/{code}/", "entries/", "prizes/", "stages/"),
    # Its staff's pages
    *rules(STAFF, STORE, "status/", "import/", "hall/", "seasons/new/", SEASON + "edit/", SEASON + "events/"),
    *rules(STAFF, STORE, "formats/{format}/", *post("formats/{format}/delete/", "scoring/{scoring}/delete/")),
    *rules(STAFF, STORE, *post(SEASON + "delete/", LADDER + "open/", LADDER + "close/", "cards/save/")),
    *rules(STAFF, STORE, ("post", "cards/{cards}/recall/", {"recall": "english"}), ("post", "hall/announce/", TEXT)),
    *rules(STAFF, STORE, *post("hall/replace-tv/", "hall/announcements/{announcement}/take-down/")),
    *rules(STAFF, STORE + SEASON, *post("publish/", "unpublish/")),
    *rules(STAFF, STORE, "erased-names/", *post("erased-names/{regular}/")),
    *rules(
        STAFF,
        STORE,
        "catalogues/",
        CATALOGUE,
        *post(*(CATALOGUE + each for each in ("download/", "weekly/", "remove/"))),
    ),
    *rules(STAFF, STORE + "cards/{cards}/pick-order/", "", *post("forget/")),
    *rules(STAFF, API + STORE + CARDS, "pick-order/", ("delete", "pick-order/")),
    *rules(STAFF, STORE, CATALOGUE + "pictures/", "cards/{cards}/pictures/"),
    *rules(ANYONE, "", "pictures/{picture}/{picture}.webp"),
    *rules(STAFF, STORE, CATALOGUE + "sets/", "cards/{cards}/packs/"),
    *rules(ANYONE, "", "pictures/{picture}.small.webp", "pictures/{picture}/{picture}.small.webp"),
    *rules(STAFF, STORE + "cards/", "{cards}/fill/", "links/{cube}/", *post("{cards}/fill/", "{cards}/refresh/")),
    *rules(STAFF, STORE + "cards/", *post("preview/", "links/{cube}/delete/")),
    *rules(STAFF, API + STORE + CARDS, "filling/", *post("filling/"), ("post", "refresh/", {"link": "herd"})),
    *rules(STAFF, API + STORE + "cube-links/", "", ("post", "", {"link": "herd"}), "{cube}/", ("delete", "{cube}/")),
    # Its staff's routes
    *rules(STAFF, API + STORE + CATALOGUE, "sets/", ("post", "sets/", {"code": "A"})),
    *rules(STAFF, API + STORE + CARDS, "sample-pack/", *post("packs/")),
    *rules(STAFF, API + STORE + CATALOGUE, "picture-cache/", *post("picture-cache/"), ("delete", "picture-cache/")),
    *rules(STAFF, API + STORE + CARDS, "picture-cache/", *post("picture-cache/")),
    *rules(STAFF, API + STORE, "catalogues/", CATALOGUE, ("delete", CATALOGUE), ("post", CATALOGUE, {"file": FILE})),
    *rules(STAFF, API + STORE + CATALOGUE, *post("download/"), ("post", "weekly/", {"updates_weekly": False})),
    *rules(STAFF, API + STORE, "erased-names/", ("post", "erased-names/{regular}/", {"erase": []})),
    *rules(
        STAFF,
        API + STORE,
        *["ready-made-events/", "weekly-events/", "announcements/", "tv-address/", SEASON + "exceptions/"],
        *post("announcements/{announcement}/take-down/", "tv-address/replace/"),
        *[("post", path, {"file": FILE}) for path in ("events/import/", "card-sets/", "card-sets/preview/")],
        ("post", CARDS + "pictures/", {"pictures": FILE}),
        ("post", CARDS + "recall/", {"recall": "english"}),
        ("post", "announcements/", TEXT),
        ("post", "seasons/", NAME | {"starts_on": "2000-01-01"}),
        ("patch", SEASON, NAME),
        ("delete", SEASON),
        ("post", SEASON + "set-event/", {"event": "{code}", "counts": False}),
        ("post", LADDER + "public/", {"is_public": True}),
        ("patch", "deck-formats/{format}/", NAME),
        ("delete", "deck-formats/{format}/"),
        ("delete", "scorings/{scoring}/"),
    ),
]
