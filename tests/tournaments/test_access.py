"""Each action, through the pages and the API, as staff, a judge, the player concerned, another player, another store's
staff and a stranger. Whoever is refused changes nothing; whoever is allowed is named in the audit log."""

import json
from dataclasses import dataclass

import pytest
from django.db import transaction
from django.utils import timezone

from stores.models import AuditEntry
from tests.lists import LEGAL
from tests.shop import Person
from tests.tournaments.states import (
    PENALTY,
    after_the_cut,
    asking,
    between_games,
    between_rounds,
    broken_up,
    building,
    building_with_lands,
    calling,
    checked_in,
    claimed,
    constructed,
    corrected,
    demo_evening,
    drafting,
    drafting_face_up,
    dropped,
    finished,
    for_teams,
    held,
    in_a_game,
    in_a_team,
    in_doubt,
    lists_open,
    on_paper,
    paused,
    penalised,
    playing,
    previewed,
    repeating,
    reported,
    signup,
    with_a_bot,
    with_a_bye,
    with_a_cut,
    with_a_program,
    with_a_queue,
)

STAFF = {"owner", "staff"}
JUDGES = {*STAFF, "judge"}
OWN = {*STAFF, "player"}
OWN_OR_JUDGE = {*OWN, "judge"}
ANYONE = {*OWN_OR_JUDGE, "other player", "rival staff", "stranger"}


@dataclass
class Action:
    state: object
    allowed: set
    page: str | None
    route: str | None
    logged: str = ""
    """Empty for reading."""
    form: dict | None = None
    body: dict | None = None
    method: str = "post"
    is_private_change: bool = False
    """A change that is not logged in exactly one row, as in the deck builder."""


E, API = "e/{code}/", "events/{code}/"
RUN, PLAYER, ENTRY = E + "run/", E + "run/players/{entry}/", API + "entries/{entry}/"
ROUND, SEAT = "rounds/1/", "rooms/{room}/seats/{seat}/"
TABLE, AT_TABLE = "drafts/{room}/", "drafts/{room}/seats/{seat}/"
NAME, SCORE, GAMES = {"name": "New name"}, {"first": 2, "second": 1}, {"games": [2, 1]}
LIST = {"text": LEGAL}
LATER = {"starts_at": f"{timezone.now().year + 2}-01-03T19:00"}
ASKS = {"asks_publisher_id": "no", "asks_birth_year": "no"}
TIMING = {"late_policy": "wait", "grace_minutes": 10, "break_minutes": 30}
TWO, ONE = {"entries": ["entry", "other"]}, {"entries": ["entry"]}
PRIZES = {"unit": "packs", "total": 9, "for_each": 0, "split_by": "record", "least_wins": 0}
ASKED, QUESTION = "questions/{question}/", {"text": "Pizza?", "kind": "text"}
CALLS, CALL, PLAYERS = "judge-calls/", "judge-calls/{call}/", {"player", "other player"}
ACTIONS = [
    Action(signup, ANYONE, E + "join/", API + "join/", "entry.joined", NAME, NAME),
    Action(signup, STAFF, RUN + "players/add/", API + "entries/", "entry.added", NAME, NAME),
    Action(signup, STAFF, PLAYER + "rename/", ENTRY + "rename/", "entry.renamed", NAME, NAME),
    Action(signup, OWN, E + "players/{entry}/details/", ENTRY + "details/"),
    Action(signup, OWN, None, ENTRY + "details/", "entry.details", body={"birth_year": 1990}, method="patch"),
    Action(signup, STAFF, RUN + "details/", API + "details/"),
    Action(signup, STAFF, RUN + "players.{kind}", API + "players.{kind}"),
    Action(signup, ANYONE, None, API + "sign-up/"),
    Action(signup, STAFF, RUN + "questions/new/", API + "questions/", "question.added", QUESTION, QUESTION),
    Action(asking, STAFF, RUN + ASKED, API + ASKED, "question.changed", QUESTION, QUESTION, "patch"),
    Action(asking, STAFF, RUN + ASKED + "remove/", API + ASKED, "question.removed", method="delete"),
    Action(signup, STAFF, PLAYER + "check-in/", ENTRY + "check-in/", "entry.checked_in"),
    Action(checked_in, STAFF, PLAYER + "check-out/", ENTRY + "check-in/", "entry.checked_out", body={"is_here": False}),
    Action(signup, OWN_OR_JUDGE, E + "players/{entry}/drop/", ENTRY + "drop/", "entry.dropped"),
    Action(dropped, OWN_OR_JUDGE, E + "players/{entry}/reinstate/", ENTRY + "reinstate/", "entry.reinstated"),
    Action(signup, STAFF, PLAYER + "link/", ENTRY + "link/", "entry.link_reissued"),
    Action(
        playing,
        STAFF,
        RUN + "settings/",
        API,
        "event.changed",
        NAME | {"scoring": "mtr", "pause_seconds": 9, "scorepad": "auto"} | TIMING | ASKS,
        NAME,
        "patch",
    ),
    Action(for_teams, STAFF, RUN + "players/team-up/", API + "entries/team-up/", "team.formed", TWO, TWO),
    Action(in_a_team, STAFF, PLAYER + "split/", ENTRY + "split/", "team.split"),
    Action(playing, OWN, E + "matches/{match}/scorepad/", API + "matches/{match}/scorepad/", is_private_change=True),
    Action(signup, STAFF, RUN + "start/", API + "start/", "event.started"),
    Action(signup, STAFF, RUN + "hold/", API + "hold/", "event.held"),
    Action(held, STAFF, RUN + "release/", API + "release/", "event.released"),
    Action(between_rounds, JUDGES, RUN + "hold/", API + "hold/", "event.held"),
    Action(constructed, JUDGES, RUN + "look/", None, "look.at_decks", {"players": 0}),
    Action(signup, ANYONE, E + "returning/", API + "claims/", "entry.joined", NAME, NAME),
    Action(claimed, STAFF, None, API + "claims/"),
    Action(claimed, STAFF, *[each + "claims/{claim}/turn-down/" for each in (RUN, API)], is_private_change=True),
    Action(constructed, STAFF, RUN + "decks/?print", None),
    Action(demo_evening, STAFF, RUN + "demo/results/", API + "demo/results/", is_private_change=True),
    Action(demo_evening, STAFF, RUN + "demo/end/", API + "demo/end/", "event.cancelled"),
    Action(signup, STAFF, RUN + "cancel/", API + "cancel/", "event.cancelled"),
    Action(between_rounds, STAFF, RUN + "finish/", API + "finish/", "event.finished"),
    Action(between_rounds, STAFF, RUN + "rounds/2/pair/", API + "rounds/", "round.paired", body={"number": 2}),
    Action(playing, JUDGES, RUN + ROUND + "start-clock/", API + ROUND + "start-clock/", "clock.started"),
    Action(
        playing,
        JUDGES,
        RUN + ROUND + "add-time/",
        API + ROUND + "add-time/",
        "clock.changed",
        {"minutes": 5},
        {"minutes": 5},
    ),
    Action(playing, JUDGES, RUN + ROUND + "call-time/", API + ROUND + "call-time/", "clock.called"),
    Action(playing, OWN_OR_JUDGE, E + "matches/{match}/", API + "matches/{match}/report/", "result.", SCORE, GAMES),
    Action(
        reported, OWN_OR_JUDGE, E + "matches/{match}/confirm/", API + "matches/{match}/confirm/", "result.confirmed"
    ),
    Action(reported, OWN_OR_JUDGE, E + "matches/{match}/dispute/", API + "matches/{match}/dispute/", "result.disputed"),
    Action(
        reported,
        JUDGES,
        RUN + "matches/{match}/result/",
        API + "matches/{match}/result/",
        "result.corrected",
        SCORE,
        GAMES,
    ),
    Action(reported, JUDGES, *[each + "matches/{match}/clear/" for each in (RUN, API)], "result.cleared"),
    Action(reported, JUDGES, *[each + "matches/{match}/double-loss/" for each in (RUN, API)], "result.corrected"),
    Action(
        with_a_bye,
        JUDGES,
        *[each + "matches/{match}/bye/" for each in (RUN, API)],
        "result.corrected",
        body={"is_bye": False},
    ),
    Action(finished, STAFF, RUN + "reopen/", API + "reopen/", "event.reopened"),
    Action(drafting, JUDGES, RUN + "pause-drafts/", API + "pause-drafts/", "draft.paused"),
    Action(paused, JUDGES, RUN + "resume-drafts/", API + "resume-drafts/", "draft.resumed"),
    Action(on_paper, JUDGES, RUN + "add-draft-time/", API + "add-draft-time/", "paper.clock", *[{"minutes": 5}] * 2),
    Action(drafting, JUDGES, *[TABLE + "pause/"] * 2, "draft.paused"),
    Action(paused, JUDGES, *[TABLE + "resume/"] * 2, "draft.resumed"),
    Action(drafting, JUDGES, *[TABLE + "add-time/"] * 2, "draft.time_added", *[{"seconds": 30}] * 2),
    Action(drafting, STAFF, AT_TABLE + "to-bot/", AT_TABLE + "bot/", "seat.to_bot", body={"bot_plays": True}),
    Action(with_a_bot, STAFF, AT_TABLE + "to-player/", AT_TABLE + "bot/", "seat.to_player", body={"bot_plays": False}),
    Action(drafting, STAFF, AT_TABLE + "move/", AT_TABLE + "link/", "entry.link_reissued"),
    Action(building, OWN, *[AT_TABLE + "deck/submit/"] * 2, "deck.submitted"),
    Action(building, OWN, *[AT_TABLE + "deck/suggest/"] * 2, is_private_change=True),
    Action(
        building,
        OWN,
        AT_TABLE + "deck/copies/",
        AT_TABLE + "deck/",
        "",
        {"copies": '{"x": 0}'},
        {"main": []},
        "put",
        True,
    ),
    Action(building, OWN_OR_JUDGE, *[AT_TABLE + "deck/"] * 2),
    Action(building, OWN_OR_JUDGE, *[AT_TABLE + "deck.txt"] * 2),
    Action(building, OWN_OR_JUDGE, *[AT_TABLE + "deck.{export}"] * 2),
    Action(building, OWN_OR_JUDGE, AT_TABLE + "deck/export/", None),
    Action(building_with_lands, OWN, *[AT_TABLE + "deck/lands/"] * 2, is_private_change=True),
    Action(playing, OWN_OR_JUDGE, *[AT_TABLE + "picks/"] * 2),
    Action(playing, OWN_OR_JUDGE, AT_TABLE + "pull-list/", None),
    Action(playing, JUDGES, *[TABLE + "log/"] * 2),
    Action(playing, JUDGES, *[TABLE + "pull-list/"] * 2),
    Action(drafting, JUDGES, TABLE, None),
    Action(drafting, ANYONE, None, TABLE),
    Action(drafting_face_up, ANYONE, AT_TABLE + "open-picks/", None),
    Action(constructed, {"player", "other player"}, E + "deck/register/", None, "deck.registered", LIST),
    Action(constructed, OWN_OR_JUDGE, None, ENTRY + "list/", "deck.registered", body=LIST, method="put"),
    Action(constructed, JUDGES, PLAYER + "deck/", None, "deck.registered", LIST),
    Action(constructed, JUDGES, PLAYER + "accept-deck/", ENTRY + "accept-list/", "deck.acc", *[{"reason": "Yes"}] * 2),
    Action(in_doubt, JUDGES, PLAYER + "refuse-deck/", ENTRY + "refuse-list/", "deck.refused"),
    Action(constructed, OWN_OR_JUDGE, E + "decks/{entry}/name/", ENTRY + "name-list/", "deck.named", NAME, NAME),
    Action(constructed, STAFF, RUN + "check-lists/", API + "check-lists/", is_private_change=True),
    Action(lists_open, ANYONE, None, API + "field/"),
    Action(constructed, STAFF, RUN + "open-lists/", API + "open-lists/", "lists.opened"),
    Action(lists_open, STAFF, RUN + "close-lists/", API + "close-lists/", "lists.closed"),
    Action(constructed, STAFF, RUN + "take-newer-rules/", API + "take-newer-rules/", "event.rules_renewed"),
    Action(signup, STAFF, RUN + "players/import/", None, "entries.imported", {"text": "New", "confirm": "yes"}),
    Action(signup, STAFF, None, API + "entries/import/", "entries.imported", body={"text": "New"}),
    Action(constructed, ANYONE, E + "deck/build/", None, is_private_change=True),
    Action(constructed, JUDGES, RUN + "decks/", None),
    Action(constructed, JUDGES, E + "decks/", API + "lists/"),
    Action(lists_open, ANYONE, E + "decks/", API + "lists/"),
    Action(constructed, OWN_OR_JUDGE, E + "decks/{entry}/", ENTRY + "list/"),
    Action(constructed, OWN_OR_JUDGE, E + "decks/{entry}/deck.{layout}", ENTRY + "deck/"),
    Action(previewed, STAFF, RUN + ROUND + "publish/", API + ROUND + "publish/", "round.published"),
    Action(previewed, STAFF, RUN + "pairings/", None),
    Action(previewed, JUDGES, None, API + ROUND + "preview/"),
    Action(playing, STAFF, RUN + ROUND + "unpair/", API + ROUND + "unpair/", "round.unpaired"),
    Action(playing, STAFF, RUN + ROUND + "swap/", API + ROUND + "swap/", "round.changed", TWO, TWO),
    Action(playing, STAFF, RUN + ROUND + "by-hand/", API + ROUND + "by-hand/", "round.changed", TWO, TWO),
    Action(playing, STAFF, RUN + ROUND + "loss/", None, "round.changed", ONE),
    Action(playing, STAFF, RUN + ROUND + "break-up/", API + ROUND + "break-up/", "round.changed", ONE, ONE),
    Action(broken_up, STAFF, RUN + ROUND + "pair-the-rest/", API + ROUND + "pair-the-rest/", "round.changed"),
    Action(playing, STAFF, RUN + ROUND + "repair/", API + ROUND + "repair/", "", {}, {"key": ""}, "post", True),
    Action(corrected, STAFF, RUN + "rounds/2/keep/", API + "rounds/2/keep/", "round.kept"),
    Action(corrected, JUDGES, RUN + "matches/{match}/effect/", API + "matches/{match}/effect/"),
    Action(playing, JUDGES, RUN + "tables/", API + ROUND + "proposal/"),
    Action(playing, JUDGES, RUN + "matches/{match}/sheet/", None),
    Action(playing, JUDGES, RUN + ROUND + "keys/", None, "result.set", {"keys": "1a"}),
    Action(playing, JUDGES, RUN + "matches/{match}/no-show/", None, "result.no_show", ONE),
    Action(playing, JUDGES, None, API + "matches/{match}/no-show/", "result.no_show", body=ONE | {"also_drop": False}),
    Action(
        playing,
        JUDGES,
        RUN + "matches/{match}/extend/",
        API + "matches/{match}/extend/",
        "table.",
        *[{"minutes": 5}] * 2,
    ),
    Action(playing, PLAYERS, E + CALLS, API + CALLS, "call.made"),
    Action(calling, JUDGES | PLAYERS, None, API + CALLS),
    Action(calling, {"player"}, E + CALL + "take-back/", API + CALL + "take-back/", "call.taken_back"),
    Action(calling, JUDGES, RUN + CALL + "claim/", API + CALL + "claim/", "call.claimed"),
    Action(calling, JUDGES, RUN + CALL + "release/", API + CALL + "release/", is_private_change=True),
    Action(calling, JUDGES, RUN + CALL + "give-time/", API + CALL + "give-time/", is_private_change=True),
    Action(calling, JUDGES, RUN + CALL + "close/", API + CALL + "close/", "call.closed"),
    Action(playing, JUDGES, RUN + "deck-check/", API + "deck-check/", "table.deck_checked"),
    Action(playing, STAFF, RUN + "break/", API + "break/", "event.break_set", *[{"minutes": 5}] * 2),
    Action(signup, STAFF, PLAYER + "arrange/", ENTRY + "arrange/", "entry.arranged", *[{"awarded_byes": 1}] * 2),
    Action(signup, JUDGES, PLAYER + "penalties/", ENTRY + "penalties/", "penalty.given", PENALTY, PENALTY),
    Action(penalised, JUDGES, None, ENTRY + "penalties/"),
    Action(
        penalised, JUDGES, *[each + "penalties/{penalty}/withdraw/" for each in (PLAYER, ENTRY)], "penalty.withdrawn"
    ),
    Action(signup, STAFF, RUN + "stages/new/", None),
    Action(signup, STAFF, None, API + "stages/", "stage.added", body={}),
    Action(with_a_cut, STAFF, RUN + "stages/2/", None),
    Action(with_a_cut, STAFF, None, API + "stages/2/", "stage.changed", body={"cut": 4}, method="patch"),
    Action(with_a_cut, STAFF, RUN + "stages/2/remove/", API + "stages/2/", "stage.removed", method="delete"),
    Action(with_a_cut, STAFF, RUN + "stages/2/begin/", API + "stages/2/begin/", is_private_change=True),
    Action(after_the_cut, STAFF, RUN + "stages/2/undo/", API + "stages/2/undo/", "stage.undone"),
    Action(after_the_cut, ANYONE, E + "standings/1/", API + "stages/2/bracket/"),
    Action(between_rounds, ANYONE, E + "standings/players/{entry}/", ENTRY + "standing/"),
    Action(between_rounds, ANYONE, E + "standings/1/players/{entry}/", None),
    Action(playing, STAFF, RUN + "matches/{match}/to-online/", None, "table.to_online"),
    Action(
        in_a_game,
        STAFF,
        RUN + "matches/{match}/to-paper/",
        API + "matches/{match}/online/",
        "table.to_paper",
        body={"is_online": False},
    ),
    Action(between_games, {"player"}, E + "matches/{match}/ready/", API + "matches/{match}/ready/", "game.ready"),
    Action(between_games, {"player"}, E + "matches/{match}/sideboard/", None),
    Action(drafting, JUDGES, RUN + "drafts/", None),
    Action(drafting, ANYONE, E + "shuffle.json", API + "shuffle/"),
    Action(drafting, OWN_OR_JUDGE, SEAT, SEAT),
    Action(drafting, ANYONE, "rooms/{room}/", "rooms/{room}/"),
    Action(drafting, JUDGES, RUN, None),
    Action(drafting, ANYONE, None, API + "pods/"),
    Action(signup, STAFF, RUN + "poster/", None),
    Action(signup, STAFF, RUN + "repeat/", API + "copies/", form=NAME | LATER, body=LATER, is_private_change=True),
    Action(signup, STAFF, RUN + "repeat/weekly/", API + "repeat/", is_private_change=True),
    Action(repeating, STAFF, RUN + "repeat/use/", API + "use-for-series/", is_private_change=True),
    Action(repeating, STAFF, RUN + "repeat/stop/", API + "stop-repeating/", "series.stopped"),
    Action(with_a_queue, STAFF, RUN + "desk/", API + "desk/"),
    Action(with_a_queue, STAFF, PLAYER + "seat/", ENTRY + "seat/", "entry.moved_up"),
    Action(signup, STAFF, PLAYER + "paid/", ENTRY + "paid/", "entry.paid", {"has_paid": True}),
    Action(signup, STAFF, RUN + "announce/", API + "announcements/", "announcement.made", *[{"text": "Hello"}] * 2),
    Action(playing, ANYONE, E + "news/", API + "news/"),
    Action(playing, ANYONE, E + "tv/", API + ROUND + "by-name/"),
    Action(signup, ANYONE, None, API + "seats/"),
    *[
        Action(constructed, STAFF, f"{RUN}print/{sheet}", None)
        for sheet in ("", "names/", "tables/", "slips/", "pods/", "standings/")
    ],
    Action(playing, JUDGES, RUN + "history/", API + "history/"),
    Action(playing, JUDGES, PLAYER, None),
    Action(playing, JUDGES, RUN + "matches/{match}/", None),
    Action(playing, OWN_OR_JUDGE, None, ENTRY + "deck/"),
    Action(playing, {"player", "other player"}, E + "deck/", API + "me/"),
    Action(playing, {"player", "other player"}, E + "link/", None),
    Action(playing, ANYONE, E, API),
    Action(playing, ANYONE, E + "pairings/", API + "rounds/"),
    Action(playing, ANYONE, E + "pairings/1/", API + ROUND + "matches/"),
    Action(playing, ANYONE, None, API + "matches/{match}/"),
    Action(between_rounds, ANYONE, E + "standings/", API + "standings/"),
    Action(between_rounds, ANYONE, E + "results.{kind}", API + "results.{kind}"),
    Action(between_rounds, ANYONE, E + "standings.{kind}", API + "standings.{kind}"),
    Action(between_rounds, STAFF, RUN + "event.json", API + "event.json"),
    Action(with_a_program, STAFF, RUN + "roster/", API + "roster/", body={"leave_out": True}),
    Action(finished, STAFF, E + "prizes/", API + "prizes/", "prizes.set", PRIZES, PRIZES, "put"),
    Action(finished, STAFF, E + "prizes/remove/", API + "prizes/", method="delete", is_private_change=True),
]
TESTED_BELOW = [SEAT + "move/", "api/v1/" + SEAT + "moves/", E + "players/{entry}/switch/"]
TESTED_BELOW += [RUN + "claims/{claim}/confirm/", "api/v1/" + API + "claims/{claim}/confirm/"]
TESTED_BELOW += [start + SEAT + plan for start in ("", "api/v1/") for plan in ("wanted/", "set-aside/")]


def cast(evening, rival):
    """The people, and what the addresses are filled in with."""
    player = evening.players[0]
    situation = evening.situation(player)
    opponent = situation.now.opponent.entry_id if situation.now and situation.now.opponent else None
    other = next(other for other in evening.players[1:] if other.entry_id != opponent)
    people = {"owner": evening.shop.owner, "staff": evening.shop.staff, "player": player, "other player": other}
    people["judge"] = evening.shop.judge
    evening.let_look(*(people[role] for role in JUDGES))
    places = {
        "code": evening.code,
        "layout": "txt",
        "export": "cod",
        "kind": "csv",
        "other": other.entry_id,
        "entry": player.entry_id,
        "room": situation.room_id,
        "seat": situation.pod_seat and situation.pod_seat.number,
        "match": situation.now and situation.now.match.pk,
    }
    return people | {"rival staff": rival.owner, "stranger": Person()}, places


def is_refusal(answer):
    return answer.status_code == 403 or answer.get("Location", "").startswith("/sign-in/")


def attempts(action, person, places):
    changes = action.logged or action.is_private_change
    form, body = (
        values | {"entries": [places[name] for name in values["entries"]]} if "entries" in (values or ()) else values
        for values in (action.form, action.body)
    )
    if action.page:
        send = person.browser().post if changes else person.browser().get
        yield lambda: send("/" + action.page.format(**places), form)
    if action.route:
        yield lambda: person.api(action.method if changes else "get", action.route.format(**places), body)


@pytest.mark.parametrize("action", ACTIONS, ids=lambda action: action.page or action.route)
@pytest.mark.thorough
def test_who_may(shop, rival, action):
    evening = shop.evening()
    made = action.state(evening)
    people, places = cast(evening, rival)
    places |= made or {}
    last_logged = AuditEntry.objects.latest("pk").pk
    for role, person in people.items():
        for attempt in attempts(action, person, places):
            with transaction.atomic():
                answer, logged = attempt(), list(AuditEntry.objects.filter(pk__gt=last_logged))
                assert is_refusal(answer) != (role in action.allowed), (role, answer)
                if role in action.allowed and action.logged:
                    assert answer.status_code < 400, (role, answer.text)
                    assert [(row.owner_key, row.action.startswith(action.logged)) for row in logged] == [
                        (evening.event.owner_key, True)
                    ]
                    assert logged[0].player_id or logged[0].user_id == person.actor.user_id
                    assert shop.staff.api("get", f"events/{evening.code}/history/").json()["results"][0]["text"]
                elif action.is_private_change:
                    assert (answer.status_code < 400) == (role in action.allowed), role
                else:
                    # Opened by itself, a table's sheet leads to the match's page.
                    success = 302 if (action.page or "").endswith("{match}/sheet/") else 200
                    assert (logged, answer.status_code == success and not is_refusal(answer)) == (
                        [],
                        role in action.allowed,
                    ), role
                transaction.set_rollback(True)


def test_who_may_pick(shop, rival):
    evening = shop.evening().start()
    people, places = cast(evening, rival)
    seat, move = SEAT.format(**places), evening.room_view(people["player"]).moves[0]
    for role, person in people.items():
        for attempt in (
            lambda person: person.browser().post(f"/{seat}move/", {"count": 0, "move": json.dumps(move)}),
            lambda person: person.api("post", f"{seat}moves/", {"count": 0, "move": move}),
        ):
            with transaction.atomic():
                assert is_refusal(attempt(person)) != (role in OWN), role
                assert evening.room_view(people["player"]).seat.move_count == (role in OWN)
                transaction.set_rollback(True)


def test_who_may_mark_a_card_or_set_one_aside(shop, rival):
    evening = shop.evening().start()
    people, places = cast(evening, rival)
    for player in evening.players:
        evening.pick(player)
    seat, view = SEAT.format(**places), evening.room_view(people["player"])
    bodies = {
        "wanted": {"cards": [view.moves[0]["pick"]]},
        "set-aside": {"card": view.zones["picks"][0][0], "copies": 1},
    }
    for role, person in people.items():
        for plan, body in bodies.items():
            for answer in (person.browser().post(f"/{seat}{plan}/", body), person.api("post", f"{seat}{plan}/", body)):
                assert (not is_refusal(answer) and answer.status_code < 400) == (role in OWN), role


def test_who_may_confirm_a_claim(shop, rival):
    evening = shop.evening()
    claim, (people, places) = claimed(evening), cast(evening, rival)
    body = {"regular": people["player"].actor.player_ids[0]}
    action = Action(None, STAFF, TESTED_BELOW[3], TESTED_BELOW[4][7:], "", body, body, is_private_change=True)
    for role, person in people.items():
        for attempt in attempts(action, person, places | claim):
            with transaction.atomic():
                assert (is_refusal(attempt()), evening.event.claims.exists()) == (role not in STAFF,) * 2, role
                transaction.set_rollback(True)


def test_only_a_phone_that_holds_a_link_can_switch_to_it(shop, rival):
    people, places = cast(shop.evening(), rival)
    for role, person in people.items():
        answer = person.browser().post("/" + TESTED_BELOW[2].format(**places))
        assert is_refusal(answer) == (role != "player")


def test_staff_cannot_reach_another_stores_rows_through_their_own_event(shop, rival):
    theirs, ours = rival.evening().paired(), shop.evening().paired()
    entry, match = theirs.players[0].entry_id, theirs.matches()[0].pk
    assert shop.owner.api("post", f"events/{ours.code}/entries/{entry}/link/").status_code == 404
    assert shop.owner.api("post", f"events/{ours.code}/matches/{match}/result/", GAMES).status_code == 404
