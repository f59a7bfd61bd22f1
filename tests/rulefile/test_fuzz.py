"""Made-up and mangled rules give findings, or games that end and keep the promises of a state.

KITGEN_FUZZ=5000 tries that many of each, in place of a few.
"""

import json
import os
import re
from contextlib import suppress
from random import Random

import pytest

from kitgen.checks import conformance
from kitgen.engine import OVER
from kitgen.rulefile.runtime.greedy import greedy
from kitgen.rulefile.runtime.machine import Fault
from kitgen.words import say
from tests.rulefile.tables import CARDS, ZONES, Trial

SEEDS = range(int(os.environ.get("KITGEN_FUZZ", "25")))

GRAMMAR = {
    "step": "<act>|<act>|<act>|<act> if <test>|may <act>|<who>: <act>|each opponent: <step>; <step>|if <test>: <step>; "
    "else: <step>|either: <step>; <step>; pass|first: <act>; <act>; pass|repeat <n>: <step>|each card in <open>: <on>|"
    "together: <pick>; <act>|<pick>; <on>|<pick>; <on>; <step>|<aim>; target: <act>|<aim>; swap my hand with target's "
    "hand|choose suit; set trump to choice|choose number from 0 to <n>; gain choice coins|roll 3; draw choice|"
    "each player by coins: <act>|choose name from <open>; discard all choice from <open>|helper|<end> if <test>",
    "act": "move <some> from <zone> to <to>|draw <n>|discard <some>|deal 1|fill <to> to <n>|play <few>|"
    "use <few> from <open>|play top of <zone> to <to>|play 1 from deck|pay <few>|pay <n> coins|shuffle <to>|"
    "look at <zone>|look at top 2 of deck|show 1 from my hand|show <zone> to <who>|gain <n> <counter>|"
    "lose <n> <counter>|set <counter> to <n>|take <n> coins from <who>|set leader to <who>|take 1 chosen from <zone>|"
    "swap <to> with <to>|swap <card> with <card>|pay needs of <card>|gain reward of <card>|move <zone> to <to>|"
    "move <card> to bottom of <to>|draw 1 from bottom of <zone>|take <few> from opponents' hands|skip|reverse",
    "pick": "choose 1 from <open>|discard 1|take 1 from market|move 2 from my hand to my table|play 1|show 1",
    "aim": "target opponent|choose player|choose opponent where <test>",
    "on": "discard it|move it to <to>|it gains 1 damage|flip it|change it into monk|gain cost of it coins|play it|"
    "choose side of it|show it|may take it",
    "end": "end turn|end round|end game|out|win|stop|<who> is out|<who> goes next",
    "some": "<few>|all|any|up to 2|<n>|1 archer|1 at random",
    "few": "1|1|2",
    "n": "0|1|1|2|3|coins|count of <zone>|cost of <card>|coins / 2|0.5|pot - 2|pairs of suit of <open>|reach",
    "counter": "coins|life|pot|debt",
    "who": "me|next player|leader|owner of top of market|only player with highest coins",
    "open": "my hand|my table|market|discards",
    "to": "<open>|<open>|deck|stash|box|next player's hand|leader's table",
    "zone": "<to>|<to>|<open>",
    "card": "top of market|bottom of my table|top of discards",
    "test": "<n> > <n>|<zone> is empty|<open> has monk|<card> is red|any table is empty|coins = 3|<card> is wild",
    "event": "turn starts|turn ends|round starts|round ends|targeted|played|a card enters table|a card leaves hand|"
    "gains coins|loses life|gains damage",
}
WORDS = sorted(
    {*re.findall(r"[\w']+|[^\w\s<>|]", " ".join(GRAMMAR.values())), *'(){}",의을', "내 손패", "뽑기", "as", "of"}
)


def made_up(rng, kind, depth=0):
    line = rng.choice(GRAMMAR["act" if kind == "step" and depth > 2 else kind].split("|"))
    return re.sub(r"<(\w+)>", lambda part: made_up(rng, part[1], depth + 1), line)


def mangled(rng, line):
    words = line.split(" ")
    at = rng.randrange(len(words))
    words[at : at + rng.randrange(2)] = rng.choices(WORDS, k=rng.randrange(3))
    return " ".join(words)


def game_of(seed, *, mangle):
    rng = Random(f"{seed} {mangle}")

    def line(kind="step"):
        made = made_up(rng, kind)
        return mangled(rng, made) if mangle and rng.random() < 0.15 else made

    abilities = [
        {"do": line()},
        {"target": "opponent", "do": ["target loses 1 life", line()]},
        {"when": line("event"), "while": rng.choice(["hand", "table"]), "do": line("act")},
        {"when": "targeted", "while": "hand", "cost": "discard this card", "do": ["cancel", line("act")]},
        {"while": "table", "do": rng.choice(["raise reach by 1", "opponents lose 1 life", "set reach to coins"])},
        {"counts_as": rng.choice(["any", "suit = red"])},
        {"if": line("test"), "do": line()},
    ]
    cards = [{"name": f"Spell{at}", "count": 3, "abilities": [one]} for at, one in enumerate(rng.sample(abilities, 4))]
    sections = {
        "terms": {"reach": 1},
        "effects": {"helper": [line("act"), f"stop if {line('test')}", line("act")]},
        "always": [{"when": line("event"), "do": line("act")}] * (rng.random() < 0.3),
        "turn": ["draw 1", "may play 1", line(), line()],
    }
    rules = ZONES.replace("round > 4", "round > 2") + "".join(
        f"{key}: {json.dumps(one)}\n" for key, one in sections.items()
    )
    return rules, CARDS + "".join(f"- {json.dumps(card)}\n" for card in cards)


def told_game(trial, seed):
    """Played with everything asked that a table would show. Watching it must not change how it goes."""
    state, twin, rng = trial.deal(3, seed), trial.deal(3, seed), Random(seed)
    state.chronicle, state.log = [], []
    for _ in range(300):
        assert (state.to_move, state.z, state.c) == (twin.to_move, twin.z, twin.c)
        if state.to_move == OVER:
            break
        shown = [state.prompt(), *map(state.describe, state.legal()), *(gauge.value for gauge in state.gauges())]
        assert say(shown, rng.choice(["ko", "en"])) and all(map(state.gesture, state.legal()))
        move = greedy(state, rng) if rng.random() < 0.5 else rng.choice(state.legal())
        state.apply(move)
        twin.apply(move)
    assert all(say([one.words, one.secret], "ko") for one in state.chronicle)


@pytest.mark.parametrize("mangle", [False, True], ids=["made up", "mangled"])
@pytest.mark.parametrize("seed", SEEDS)
def test_any_rules_give_findings_or_a_fair_game(seed, mangle, monkeypatch):
    monkeypatch.setattr(conformance, "GAMES", 2)
    monkeypatch.setattr(conformance, "MOST_MOVES", 60)
    trial = Trial(*game_of(seed, mangle=mangle), players=(3, 3))
    assert len(trial.told()) == len(trial.told(lang="ko"))
    if not trial.told("error"):
        assert trial.explained("en") != trial.explained("ko")
        with suppress(Fault):  # no move, or no end: the check of the game tells of it
            told_game(trial, seed)
            warned = any(one.code == "hidden-options" for one in trial.findings)
            # In games so short, a small pile may keep its cards by chance.
            assert warned or [one for one in trial.breaches() if "as they are" not in one] == []


def test_most_made_up_rules_are_played():
    assert sum(not Trial(*game_of(seed, mangle=False)).told("error") for seed in range(10)) >= 5
