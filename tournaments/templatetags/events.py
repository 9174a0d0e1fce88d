import json
from collections.abc import Mapping
from datetime import datetime

from django import template
from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils import dateformat, timezone
from django.utils.translation import gettext as _

from common import nouns
from rules.wording import listing
from stores.models import Store
from tournaments.entries.queries.situation import score_text
from tournaments.events.queries.games import game_and_format
from tournaments.models import Entry, Event, Match, Side, Stage
from tournaments.play.queries.scorepads import pad_game, score_on_pad
from tournaments.scoring.results import TWO_GAMES, Score
from tournaments.scoring.standings import Standing
from tournaments.scoring.systems import Scoring
from tournaments.scoring.tiebreaks import TIEBREAKS
from tournaments.stages.queries.groups import name_of_group

register = template.Library()
register.filter("ordinal", ordinal)
register.filter("pad_game", pad_game)


@register.filter
def when(moment: datetime, store: Store) -> str:
    local = moment.astimezone(store.zone)
    return dateformat.format(local, "D j M, H:i" if local.year == timezone.now().year else "D j M Y, H:i")


@register.filter
def headline(event: Event) -> str:
    """Says when and what the event is, for a link's preview."""
    parts = [when(event.starts_at, event.store), game_and_format(event, event.stage.format_name)]
    return " · ".join([event.get_status_display(), *parts] if event.is_over else parts)


@register.filter
def soon(moment: datetime, store: Store) -> str:
    """Formats a time to follow a verb, as in "it starts at 19:00"."""
    local = moment.astimezone(store.zone)
    is_today = local.date() == timezone.localdate(timezone=store.zone)
    return (
        _("at %(time)s") % {"time": f"{local:%H:%M}"}
        if is_today
        else _("on %(day)s at %(time)s") % {"day": dateformat.format(local, "l j F"), "time": f"{local:%H:%M}"}
    )


@register.filter
def figures(standing: Standing[int]) -> list[tuple[str, str]]:
    return [(TIEBREAKS[name].label, TIEBREAKS[name].text(figure)) for name, figure in standing.tiebreaks.items()]


@register.filter
def ways_to_win(best_of: int) -> list[tuple[int, int]]:
    """Returns the winner's and the loser's games, for each score of a match that was played to its end."""
    if best_of == TWO_GAMES:
        return [(2, 0)]
    needed = best_of // 2 + 1
    return [(needed, lost) for lost in range(needed)]


@register.simple_tag
def win_values(match: Match, winner: Side, won: int, lost: int) -> str:
    """Returns the `hx-vals` of a button that enters this result."""
    first, second = _games(match, winner, won, lost)
    return json.dumps({"first": first, "second": second, "revision": match.revision})


@register.simple_tag
def sole_winner_values(match: Match, winner: Side | None = None) -> str:
    """Returns the `hx-vals` of a button that enters a table's one winner, or without one a draw among all."""
    places = [1 if winner in (None, side) else 2 for side in match.sides.all()]
    return json.dumps({"places": places, "revision": match.revision})


@register.simple_tag
def all_lose_values(match: Match) -> str:
    return json.dumps({"places": Score.lost_by_all(len(match.games)).places})


@register.simple_tag
def same_result_values(match: Match) -> str:
    """Returns the `hx-vals` of a button that keeps the table's places, and so changes only its achievements."""
    return json.dumps({"places": match.places})


@register.filter
def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


@register.filter
def pad_offer(match: Match) -> dict[str, str] | None:
    """Returns the result on the match's scorepad, in words and for `hx-vals`."""
    if (score := score_on_pad(match)) is None:
        return None
    leaders = [side.entry.name for side, place in zip(match.sides.all(), score.places, strict=True) if place == 1]
    stage, question = match.round.stage, ""
    if score.is_draw and stage.all_may_lose:
        return {
            "text": _("%(leaders)s are level") % {"leaders": listing(leaders)},
            "values": all_lose_values(match),
            "question": _("This event has no draws. Send it as a loss for all?"),
        }
    if not match.is_multiplayer and stage.is_too_short(score.games):
        return {
            "text": _("%(leaders)s leads") % {"leaders": listing(leaders)},
            "values": all_lose_values(match),
            "question": _("A lead does not win at time. Send it as a loss for both?"),
        }
    if (
        match.is_multiplayer
        or max(score.games) >= stage.games_to_win
        or sum(score.games) + score.draws >= stage.best_of
    ):
        words = _("%(leaders)s won") if len(leaders) == 1 else _("A draw between %(leaders)s")
    else:
        words = _("%(leaders)s leads") if len(leaders) == 1 else _("%(leaders)s are level")
        unfinished = _("The second game is not finished. Send this score as the final result?")
        question = (
            unfinished
            if stage.is_two_games
            else _("This best of %(games)s is not finished. Send its score as the final result?")
            % {"games": stage.best_of}
        )
    text = words % {"leaders": listing(leaders)}
    if match.is_multiplayer:
        return {"text": text, "values": json.dumps({"places": score.places})}
    values = {"first": score.games[0], "second": score.games[1], "draws": score.draws}
    return {
        "text": f"{text}, {score_text(sorted(score.games, reverse=True), score.draws)}",
        "values": json.dumps(values),
        "question": question,
    }


def _games(match: Match, winner: Side, won: int, lost: int) -> list[int]:
    return [won if side == winner else lost for side in match.sides.all()]


@register.filter
def name_in(entry_id: int, names: Mapping[int, str]) -> str:
    return names[entry_id]


@register.filter
def stage_title(stage: Stage) -> str:
    """Returns the stage's title, such as "Top 8, single elimination"."""
    structure = stage.get_structure_display()
    if stage.number == 1 or stage.is_final_table or not (stage.cut or stage.is_elimination):
        return structure
    title = _("Top %(cut)s, %(structure)s") if stage.cut else _("Top cut, %(structure)s")
    return title % {"cut": stage.cut, "structure": structure if stage.is_swiss else structure.lower()}


@register.filter
def tiebreak_labels(scoring: Scoring) -> str:
    return ", ".join(TIEBREAKS[name].label for name in scoring.tiebreaks) or _("no tiebreaks")


@register.simple_tag
def key_score(score: tuple[int, int, int], stage: Stage) -> str:
    return _("both lose") if score[0] == score[1] and stage.all_may_lose else score_text(score[:2], score[2])


@register.filter
def teammate_numbers(entry_size: int) -> range:
    return range(1, entry_size)


@register.filter
def points_in_words(scoring: Scoring, full_table: int) -> str:
    if scoring.per_game:
        sentence = _("Each game won is %(game)s. Winning both, or a bye, is %(win)s in all.")
    elif not scoring.has_draws and not scoring.per_opponent:
        sentence = _("A win is %(win)s, and there are no draws.")
    elif full_table == 2 or not scoring.per_opponent:
        sentence = _("A win is %(win)s and a draw %(draw)s.")
    elif scoring.is_flat:
        sentence = _("A win is %(win)s at any table, and a draw %(draw)s.")
    else:
        sentence = _(
            "A win is %(win)s at a table of %(size)s, and %(step)s more or fewer for each player more or fewer. "
            "A draw is %(draw)s."
        )
    win = nouns.count(scoring.win_at(full_table), "point")
    game = nouns.count(scoring.per_game, "point")
    return sentence % {"win": win, "game": game, "draw": scoring.draw, "size": full_table, "step": scoring.per_opponent}


@register.filter
def division_in(entry: Entry, event: Event) -> str:
    return name_of_group(event, [entry])
