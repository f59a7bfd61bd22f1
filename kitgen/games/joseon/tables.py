"""A game's data, compiled once for a table. Jobs, quests and treasures are indices into their decks."""

from collections.abc import Mapping
from typing import Any, Final

from kitgen.games.joseon import codes, schema
from kitgen.games.joseon.codes import FROM_HAND, FROM_OPEN, FROM_TREASURES, NOBODY, OPEN, SHIFT, USE
from kitgen.games.joseon.schema import COMMON, DARK, OFFICIAL, Ability
from kitgen.rules import Card, Game, Table, Text

_ACTS_ON: Final = {
    "take-open": codes.OPENS,
    "take-hand": codes.HANDS,
    "take-treasure": codes.TREASURES,
    "take-fame": codes.FAME,
    "lose-fame": codes.FAME,
    "discard-any": codes.HANDS | codes.OPENS,
    "discard-hand": codes.HANDS,
    "reveal-hand": codes.HANDS,
    "purge": codes.OPENS,
    "draw": codes.DECK,
    "search": codes.DECK,
}
_INACTIVE: Final = ("block", "wild", *schema.PASSIVE)
_LOOK_AT_OWN_CARDS: Final = ("spend-for-fame", "any-quest", "change-job")
NEVER: Final = 1  # a bit that no open cards set


class Use:
    """One way to set off one ability: with its own card, a wild one, an open official, or a treasure."""

    __slots__ = (
        "acts_on", "aimed", "blockers", "card", "cards", "effect", "fame", "job", "move", "name", "needs_fame",
        "official", "owner", "source",
    )  # fmt: skip

    def __init__(self, number: int, ability: Ability, printed_on: Card, owner: int, card: int, source: int) -> None:
        self.move = number << SHIFT | USE
        self.effect: str = ability["effect"]
        self.name: Text = ability.get("name") or printed_on.name
        self.cards: int = ability.get("cards", ability.get("actions", 1))
        self.fame: int = ability.get("fame", 0)
        self.job = NOBODY  # what a change of job makes
        self.owner = owner  # the card that the ability is printed on
        self.card = card  # the card that is played for it
        self.source = source
        self.official: bool = source != FROM_TREASURES and printed_on.fields["group"] == OFFICIAL
        self.needs_fame: int = 0 if source == FROM_TREASURES else printed_on.fields["needs_fame"]
        self.acts_on: int = _ACTS_ON.get(self.effect, codes.ALWAYS)
        self.aimed = self.effect in schema.ATTACKS
        self.blockers: dict[int, int] = {}  # each job that blocks it, and the fame that it needs to


class Quest:
    __slots__ = ("fame", "heads", "mask", "needs", "rigid", "treasures", "wild_heads")

    def __init__(self, needs: tuple[tuple[int, int], ...], reward: Mapping[str, int], tables: "Tables") -> None:
        self.needs = needs
        self.heads = sum(number for _, number in needs)
        self.fame, self.treasures = reward.get("fame", 0), reward.get("treasure", 0)
        self.mask = self.rigid = 0 if needs else NEVER  # `rigid`: the needs that no wild card can meet
        self.wild_heads = 0
        for job, number in needs:
            bits = sum(tables.bits[job][:number])
            self.mask |= bits
            if tables.group[job] == OFFICIAL or tables.wild[job]:
                self.rigid |= bits
            self.wild_heads += number * tables.wild[job]


class Side:
    __slots__ = ("buys", "id", "name", "rules_officials")

    def __init__(self, fields: Mapping[str, Any]) -> None:
        abilities = schema.abilities_of(fields)
        self.name: Text = fields["name"]
        self.id: str = fields.get("side") or str(self.name)
        self.rules_officials = any(ability["effect"] == "use-officials" for ability in abilities)
        self.buys: int = sum(ability["cards"] for ability in abilities if ability["effect"] == "buy-hands")


class Tables:
    def __init__(self, game: Game, table: Table) -> None:
        rules, seats = game.rules, range(table.players)
        self.game = game
        self.players = table.players
        self.rivals = [tuple(other for other in seats if other != seat) for seat in seats]
        # Asked even with no choice, since not being asked would tell the others what the hand lacks.
        self.always_asked = [seat not in table.honest for seat in seats]
        self.win_fame: int = rules["win_fame"]
        self.start_fame: int = rules["start_fame"]
        self.start_hand: int = rules["start_hand"]
        self.open_quests: int = rules["open_quests"]
        self.dark_cost: int = rules["dark_cost"]
        self.crown_fame: int = rules["crown_fame"]
        self.spend_officials: bool = rules["spend_officials"]
        self.hand_limit = [schema.hand_limit(game, fame) for fame in range(self.win_fame)]

        self.talents = game.decks["talents"].cards
        self.job_of = {card.id: job for job, card in enumerate(self.talents)}
        self.group: list[str] = [card.fields["group"] for card in self.talents]
        self.dark = [group == DARK for group in self.group]
        self.wild = [schema.has_effect(card, "wild") for card in self.talents]
        self.wilds = tuple(job for job, wild in enumerate(self.wild) if wild)
        self.opens_with = [self._opens_with(job) for job in range(len(self.talents))]

        self.quest_cards = game.decks["quests"].cards
        self.bits = self._bits()
        self.field = [sum(bits) for bits in self.bits]
        self.quests = [Quest(self._needs(card), card.fields.get("reward", {}), self) for card in self.quest_cards]

        self.treasures = game.decks["treasures"].cards
        self.held_fame = [_passive(card, "hold-fame", "fame") for card in self.treasures]
        self.held_limit = [_passive(card, "hand-limit", "cards") for card in self.treasures]

        crowns = game.decks["crown"].printed
        self.sides = [Side(fields) for fields in schema.crown_sides(crowns[0])] if crowns else []

        self.uses: list[Use] = []
        from_hand = [self._talent_uses(job, FROM_HAND) for job in range(len(self.talents))]
        # By job and by what there is to act on: the moves that need no closer look.
        self.menu = [_menu(job, uses) for job, uses in enumerate(from_hand)]
        self.special = [tuple(use for use in uses if not _plain(use) and not use.official) for uses in from_hand]
        self.hand_officials = tuple(use for uses in from_hand for use in uses if use.official)
        officials = [job for job, group in enumerate(self.group) if group == OFFICIAL]
        self.open_officials = tuple(use for job in officials for use in self._talent_uses(job, FROM_OPEN))
        self.treasure_uses = [self._treasure_uses(treasure) for treasure in range(len(self.treasures))]

        self.talent_deck = _copies(self.talents)
        self.quest_deck = _copies(self.quest_cards)
        self.treasure_deck = _copies(self.treasures)

    def _opens_with(self, job: int) -> frozenset[int]:
        """What may follow `job` in one opening. A mix of a job and wild cards starts with the job."""
        group = self.group[job]
        alike = (other for other, its in enumerate(self.group) if its == group)
        return frozenset(other for other in alike if group != COMMON or other == job or self.wild[other])

    def _needs(self, quest: Card) -> tuple[tuple[int, int], ...]:
        return tuple((self.job_of[job], number) for job, number in quest.fields.get("needs", {}).items())

    def _bits(self) -> list[tuple[int, ...]]:
        """A bit for the first open card of each job, one for the second, and so on as far as any quest asks.

        What a clan lacks for a quest is then one AND and a count of bits.
        """
        widths = [1] * len(self.talents)
        for quest in self.quest_cards:
            for job, number in self._needs(quest):
                widths[job] = max(widths[job], number)
        bits, start = [], NEVER.bit_length()
        for width in widths:
            bits.append(tuple(1 << start + copy for copy in range(width)))
            start += width
        return bits

    def _talent_uses(self, job: int, source: int) -> list[Use]:
        owners = [job]
        if self.wild[job]:
            in_play = (other for other, card in enumerate(self.talents) if card.count and other != job)
            owners += [other for other in in_play if self.group[other] != OFFICIAL]
        uses = []
        for owner in owners:
            talent = self.talents[owner]
            for ability in schema.played_abilities(talent):
                if ability["effect"] not in _INACTIVE:
                    use = Use(len(self.uses), ability, talent, owner, job, source)
                    use.blockers = self._blockers(talent) if use.aimed else {}
                    self.uses.append(use)
                    uses.append(use)
        return uses

    def _blockers(self, talent: Card) -> dict[int, int]:
        named = {self.job_of[card.id]: card.fields["needs_fame"] for card in schema.blockers_of(talent, self.game)}
        return dict.fromkeys(self.wilds, min(named.values())) | named if named else {}

    def _treasure_uses(self, treasure: int) -> tuple[Use, ...]:
        card, first = self.treasures[treasure], len(self.uses)
        for ability in schema.abilities_of(card.fields):
            if ability["effect"] not in _INACTIVE:
                use = Use(len(self.uses), ability, card, treasure, treasure, FROM_TREASURES)
                use.job = self.job_of[ability["job"]] if "job" in ability else NOBODY
                self.uses.append(use)
        return tuple(self.uses[first:])


def _plain(use: Use) -> bool:
    return not (use.official or use.needs_fame or use.effect in _LOOK_AT_OWN_CARDS)


def _menu(job: int, uses: list[Use]) -> list[tuple[int, ...]]:
    plain = [use for use in uses if _plain(use)]
    return [
        (job << SHIFT | OPEN, *(use.move for use in plain if use.acts_on & chances))
        for chances in range(codes.ALL_CHANCES)
    ]


def _passive(treasure: Card, effect: str, amount: str) -> int:
    return sum(ability[amount] for ability in schema.abilities_of(treasure.fields) if ability["effect"] == effect)


def _copies(cards: tuple[Card, ...]) -> list[int]:
    return [index for index, card in enumerate(cards) for _ in range(card.count)]
