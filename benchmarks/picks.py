"""Measures how often the draft bot takes what people took, and how long it needs. It can also refit the defaults.

Run it as `.venv/bin/python benchmarks/picks.py --data CARDS PICKS [--data CARDS PICKS]... [--refit]`.
Each line of PICKS has `pack`, `pool` and `pick`, as names or as rows of CARDS from 0, and an empty pool starts a draft.
"""

import argparse
import json
import sys
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, cycle, islice
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import numpy as np
from rich.console import Console
from rich.table import Table
from scipy import sparse

from cards.reading.card_list import read_cards
from cards.reading.catalogue import read_catalogue
from common.files.streams import Stream
from drafting.bots.features import Features
from drafting.bots.learning import Choices, Pick, fit_logit, learn
from drafting.bots.taste import Taste, taste_of
from drafting.formats.procedure import best_move
from rules.cards import Card
from rules.dice import Dice
from rules.games import get_game, suggest_game

FOLDS = 4
POD = 8
MOST_MILLISECONDS = 1.0
PRECISION = 2.0
FLOORS = {
    # Among wordy cards a large body tends to mean a weak text, but in a plainer list a bot has little else to go by.
    "body for its cost": 0.1,
    "abilities": 0.05,
}
UNRATED_BOUNDS = {
    # The measured cube's artifacts are filler and its lands are good, which need not hold for another list.
    "no faction in a cube": (0.6, np.inf),
    "resource": (-np.inf, -0.25),
}


class Data(NamedTuple):
    name: str
    cards: list[Card]
    drafts: list[list[Pick]]

    def unrated(self) -> "Data":
        cards = [replace(card, attributes={**card.attributes, "rating": ""}) for card in self.cards]
        return Data(f"{self.name}, no ratings", cards, self.drafts)

    def filled(self, known: dict[str, Card]) -> "Data":
        """Adds what a catalogue knows of the cards."""
        cards = [
            replace(
                card,
                text=full.text,
                is_text_known=full.is_text_known,
                attack=full.attack,
                defense=full.defense,
                attributes={**full.attributes, **card.attributes},
            )
            for card in self.cards
            for full in [known.get(card.name, card)]
        ]
        return Data(f"{self.name}, catalogue", cards, self.drafts)


def read_data(card_file: Path, pick_file: Path) -> Data:
    cards = read_cards(card_file.read_bytes(), card_file.name)
    cards = get_game(suggest_game(card_file.name, cards).id).adopt(cards)
    ids = {key: at for at, card in enumerate(cards) for key in (at, card.name)}
    drafts: list[list[Pick]] = []
    for line in map(json.loads, pick_file.read_text().splitlines()):
        if not line["pool"] or not drafts:
            drafts.append([])
        drafts[-1].append(
            Pick([ids[each] for each in line["pack"]], [ids[each] for each in line["pool"]], ids[line["pick"]])
        )
    return Data(card_file.stem, cards, drafts)


def picks_in(drafts: Sequence[Sequence[Pick]]) -> list[Pick]:
    return [pick for draft in drafts for pick in draft]


def agreement(taste: Taste, drafts: Sequence[Sequence[Pick]]) -> float:
    return mean(taste.favourite(pick.pack, pick.pool) == pick.taken for pick in picks_in(drafts))


def after_learning(data: Data, most_drafts: int | None = None) -> float:
    """Cross-validates, with each draft wholly on one side."""
    features, shares = Features(data.cards), []
    for fold in range(FOLDS):
        others = [draft for at, draft in enumerate(data.drafts) if at % FOLDS != fold]
        lessons = picks_in((others[fold * POD :] + others[: fold * POD])[:most_drafts])
        shares.append(agreement(Taste(features, learn(features, lessons)), data.drafts[fold::FOLDS]))
    return mean(shares)


def refit(sets: Sequence[Data], weights: dict[str, float] | None = None) -> dict[str, float]:
    """Fits one weight for each feature. A strong card commits its holder more, so the weights feed back once."""
    for _ in range(2):
        parts = [
            Choices.of(Features(data.cards, weights), [pick for pick in picks_in(data.drafts) if pick.is_choice])
            for data in sets
        ]
        rows = accumulate((len(part.offered) for part in parts[:-1]), initial=0)
        starts = np.concatenate([part.starts + before for part, before in zip(parts, rows, strict=True)])
        design = sparse.csr_array(np.vstack([np.column_stack(list(part.columns.values())) for part in parts]))
        fitted = fit_logit(design, starts, np.full(design.shape[1], PRECISION))
        weights = dict(zip(parts[0].columns, fitted.round(2).tolist(), strict=True))
        weights |= {name: max(weights[name], floor) for name, floor in FLOORS.items()}
        if not any(part.columns["rating"].any() for part in parts):
            weights |= {name: min(max(weights[name], low), high) for name, (low, high) in UNRATED_BOUNDS.items()}
    return weights or {}


def milliseconds_for_a_pick(cards: Sequence[Card], on_offer: int) -> float:
    taste, dice, runs = taste_of(list(islice(cycle(cards), 720))), Dice("picks"), 300
    moves, began = [{"pick": card} for card in range(on_offer)], time.process_time()
    for _ in range(runs):
        best_move(moves, taste.rate([move["pick"] for move in moves], range(30)), dice)
    return (time.process_time() - began) / runs * 1000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", nargs=2, type=Path, action="append", required=True, metavar=("CARDS", "PICKS"))
    parser.add_argument("--catalogue", nargs="+", type=Path, default=[], help="card files that add text and stats")
    parser.add_argument("--refit", action="store_true", help="print the table for drafting/bots/weights.py")
    given, out = parser.parse_args(), Console(markup=False, highlight=False)
    rated = [read_data(*files) for files in given.data]
    if given.catalogue and (listing := read_catalogue([Stream.at(path) for path in given.catalogue])):
        known = {name: card for card in listing.cards for name in (card.name, card.name.partition(" // ")[0])}
        rated += [data.filled(known) for data in rated]
    unrated = [data.unrated() for data in rated]
    if given.refit:
        without, with_ratings = refit(unrated), refit(rated)
        for name in without:
            out.print(f'    "{name}": ({without[name] + 0}, {with_ratings[name] + 0}),')
        return 0
    table = Table("Cards", "Defaults", "After 1 seat", f"After {POD} seats", "After all", "Learning all")
    for data in sorted(rated + unrated, key=lambda data: data.name):
        shares = [
            agreement(taste_of(data.cards), data.drafts),
            *(after_learning(data, most) for most in (1, POD, None)),
        ]
        began = time.process_time()
        learn(Features(data.cards), picks_in(data.drafts))
        table.add_row(data.name, *(f"{share:.1%}" for share in shares), f"{time.process_time() - began:.2f} s")
    out.print(table)
    times = {size: milliseconds_for_a_pick(rated[0].cards, size) for size in (15, 720)}
    for size, milliseconds in times.items():
        out.print(f"A pick among {size} cards takes {milliseconds:.2f} ms.")
    return int(max(times.values()) > MOST_MILLISECONDS)


if __name__ == "__main__":
    sys.exit(main())
