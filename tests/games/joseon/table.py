"""The bundled game, edited copies of it, and a staged table to play it on."""

import shutil
from collections import Counter
from dataclasses import replace
from functools import cache

import yaml

from kitgen.files.workspace import BUNDLED, find_source
from kitgen.games.joseon import codes, schema
from kitgen.games.joseon.stage import Stage
from kitgen.project.project import open_project


@cache
def bundled():
    return open_project(find_source("joseon", BUNDLED))


def edited(folder, **edits):
    """The project after each `deck=function` has changed that file's data; `game=` is game.yaml."""
    data = shutil.copytree(BUNDLED / "data" / "joseon", folder / "data" / "joseon")
    for name, edit in edits.items():
        path = data / f"{name}.yaml"
        content = yaml.safe_load(path.read_text("utf-8"))
        edit(content)
        path.write_text(yaml.safe_dump(content, allow_unicode=True, sort_keys=False), "utf-8")
    return open_project(find_source("joseon", folder))


def entry(deck, card_id):
    return next(card for card in deck if card["id"] == card_id)


def card(card_id, **fields):
    return lambda deck: entry(deck, card_id).update(fields)


def ability(card_id, **fields):
    return lambda deck: entry(deck, card_id)["abilities"][0].update(fields)


def every(**fields):
    return lambda deck: [one.update(yaml.safe_load(yaml.safe_dump(fields))) for one in deck]


def every_effect(deck_id, **fields):
    """One new card for each effect that the deck allows, with larger numbers."""

    def add(deck):
        for effect, own in schema.EFFECTS[deck_id].items():
            numbers = {name: "spy" if name == "job" else 2 for name in own}
            deck.append({"id": f"new-{effect}", "count": 2, "abilities": [{"effect": effect, **numbers}], **fields})

    return add


def rules(**numbers):
    return lambda game: game["rules"].update(numbers)


class Table(Stage):
    def __init__(self, players=2, game=None, honest=(), **numbers):
        game = game or bundled().game
        super().__init__(replace(game, rules={**game.rules, **numbers}), players, honest)

    def _ids(self, jobs):
        return sorted(self.tables.talents[job].id for job in jobs)

    def hand(self, seat):
        return self._ids(self.state.clans[seat].hand)

    def opened(self, seat):
        return self._ids(Counter(dict(enumerate(self.state.clans[seat].open))).elements())

    def discards(self):
        return self._ids(self.state.discards)

    def treasures(self, seat):
        return sorted(self.tables.treasures[index].id for index in self.state.clans[seat].treasures)

    def spent_treasures(self):
        return sorted(self.tables.treasures[index].id for index in self.state.treasure_discards)

    def quests(self):
        return [self.tables.quest_cards[index].id for index in self.state.quests]

    def subjects(self, kind):
        return [move >> codes.SHIFT for move in self.state.legal() if move & codes.KIND == kind]

    def offered(self, kind):
        return self._ids(self.subjects(kind))

    def effects(self):
        return sorted(self.tables.uses[index].effect for index in self.subjects(codes.USE))

    def pick(self, job):
        self.play(codes.PICK, self.tables.job_of[job])

    def block(self, job):
        self.play(codes.BLOCK, self.tables.job_of[job])

    def allow(self):
        self.play(codes.ALLOW)

    def crown(self, seat, side="king"):
        self.state.holder, self.state.side = seat, self.side(side)

    def side(self, name):
        return [side.id for side in self.tables.sides].index(name)

    def choose(self, side):
        self.play(codes.SIDE, self.side(side))

    def empty_deck(self):
        self.state.deck.clear()

    def turn_of(self, seat):
        self.state.actor = self.state.to_move = seat
