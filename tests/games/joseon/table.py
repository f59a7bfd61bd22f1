"""The bundled game, edited copies of it, and a staged table to play it on."""

import copy
import shutil
from dataclasses import replace
from functools import cache

import yaml

from kitgen.files.workspace import BUNDLED, find_source
from kitgen.games.joseon import EXTRAS
from kitgen.project.project import open_project
from kitgen.rulefile.ruleset import RuleFile
from kitgen.rulefile.runtime.machine import OFFER, THIS
from kitgen.rulefile.staging import Stage, StagingError
from kitgen.words import say

_ACTIVE = {
    **dict.fromkeys(["take-open", "take-hand", "take-treasure", "discard-any", "discard-hand"], ("cards",)),
    **dict.fromkeys(["reveal-hand", "draw", "search"], ("cards",)),
    **dict.fromkeys(["take-fame", "lose-fame", "gain-fame"], ("fame",)),
    "any-quest": (),
    "purge": (),
    "nothing": (),
    "extra-action": ("actions",),
}
# The effects that each deck could name in the first release, with their values
EFFECTS = {
    "talents": {**_ACTIVE, "block": ("job",), "wild": (), "spend-for-fame": ("cards", "fame")},
    "treasures": {**_ACTIVE, "change-job": ("job",), "hand-limit": ("cards",), "hold-fame": ("fame",)},
    "crown": {"use-officials": (), "buy-hands": ("cards",), "nothing": ()},
}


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
        for effect, own in EFFECTS[deck_id].items():
            numbers = {name: "spy" if name == "job" else 2 for name in own}
            deck.append({"id": f"new-{effect}", "count": 2, "abilities": [{"effect": effect, **numbers}], **fields})

    return add


def rules(**numbers):
    return lambda game: game["rules"].update(numbers)


@cache
def _numbered(numbers):
    game = bundled().game
    return replace(game, rules={**game.rules, **dict(numbers)})


class Table(Stage):
    """Seat 0's turn begins with the first move. Until then, a question is put to a copy."""

    def __init__(self, players=2, game=None, honest=(), **numbers):
        game = game or _numbered(tuple(numbers.items()))
        file = RuleFile(game.rulefile, EXTRAS)
        super().__init__(file.program(game), file.machine(game, players), sum(1 << seat for seat in honest))
        self.begun = False

    # Setting up

    def give(self, seat, *jobs):
        self.put("hand", *jobs, seat=seat)

    def lay(self, seat, *jobs):
        self.put("open", *jobs, seat=seat)

    def award(self, seat, *treasures):
        self.put("treasures", *treasures, seat=seat)

    def post(self, *quests):
        self.put("quests", *quests)

    def empty(self, zone):
        self.put("box", *self.cards(zone))

    def set_fame(self, *fames):
        self.set("fame", *fames)

    def crown(self, seat, side="king"):
        self.put("throne", "crown", seat=seat)
        if side != "king":
            (card,) = self.state.z[self.pile("throne", seat)]
            self.state.become(card, self.m.design_of[card].back)

    def turn_of(self, seat):
        self.begun = True
        self.begin(seat)

    # Looking

    def hand(self, seat):
        return sorted(self.cards("hand", seat))

    def opened(self, seat):
        return sorted(self.cards("open", seat))

    def discards(self):
        return sorted(self.cards("discards"))

    def treasures(self, seat):
        return sorted(self.cards("treasures", seat))

    def spent_treasures(self):
        return sorted(self.cards("treasure_discards"))

    def quests(self):
        return self.cards("quests")

    def fame(self, seat):
        return self.count("fame", seat)

    def holder(self):
        return next((seat for seat in range(self.m.players) if self.cards("throne", seat)), None)

    def _twin(self):
        twin = copy.copy(self)
        twin.state = self.state.copy()
        twin._ready()
        return twin

    def _ready(self):
        """Cards may have been put somewhere since the question was asked."""
        state = self.state
        if not self.begun:
            self.turn_of(0)
        elif state.site:
            state.menu = state.site.options(state, state.f)

    def _picks(self, kind):
        return [pick for move, pick in self.state.menu.items() if self.m.offers[move & OFFER].picks == kind]

    def _named(self, name):
        return [move for move in self.state.legal() if say(self.state.describe(move), "en") == name]

    def _to_the_action(self):
        self._ready()
        for move in self._named("Use no treasure"):
            self.state.apply(move)

    def effects(self):
        """Of the treasures and abilities that could be used now."""
        twin = self._twin()
        picks = set(twin._picks("card"))
        twin._to_the_action()
        powers = [pick // len(twin.state.at) for pick in picks | set(twin._picks("card"))]
        return sorted(self.program.abilities[power - 1].effect for power in powers if power)

    def offered(self):
        """The cards that can be picked."""
        twin = self._twin()
        return sorted(twin._id(pick % len(twin.state.at)) for pick in twin._picks("card"))

    def doable(self):
        twin = self._twin()
        twin._to_the_action()
        return [quest for quest in self.quests() if twin.moves(quest)]

    def targets(self):
        return self._picks("player")

    def sides(self):
        return self._picks("side")

    def blocking(self):
        return self.state.waiver() is not None

    # Playing

    def pick(self, what, **how):
        self._ready()
        self.play(what, **how)
        self._go_on()

    def pass_(self):
        self._to_the_action()
        if not (moves := self._named("Pass")):
            raise StagingError("pass")
        self.state.apply(moves[0])

    def open(self, *jobs):
        self._to_the_action()
        seat = self.state.player
        for job in jobs:
            self.play(job, effect="", to="open")
        if self.state.to_move == seat and (done := self._no()):
            self.state.apply(done[0])

    def _no(self):
        return [move for move in self.state.legal() if self.m.offers[move & OFFER].picks == "no"]

    def do_quest(self, quest):
        self._to_the_action()
        self.play(quest)

    def use(self, card, effect="*"):
        self._ready()
        if not self.moves(card, effect=effect):
            self._to_the_action()
        self.play(card, effect=effect)
        self._go_on()

    def _go_on(self):
        """Within an ability, where there is nothing to decide."""
        state = self.state
        while state.f[THIS] and not self.blocking() and len(state.legal()) == 1:
            state.apply(state.legal()[0])

    def block(self, job):
        self.play(job, effect="*")

    def allow(self):
        self.state.apply(self.state.waiver())
        self._go_on()
