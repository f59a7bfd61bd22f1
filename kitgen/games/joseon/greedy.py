"""A bot that takes the move worth most right now. It reads its own hand, and of the others only their sizes."""

from random import Random
from typing import Final

from kitgen.games.joseon import codes
from kitgen.games.joseon.codes import KIND, SHIFT
from kitgen.games.joseon.options import bribable_quests, exposure
from kitgen.games.joseon.position import Clan
from kitgen.games.joseon.schema import COMMON, OFFICIAL
from kitgen.games.joseon.state import Joseon
from kitgen.games.joseon.tables import Use
from kitgen.games.joseon.worth import HAND_CARD, STOCK, WIN, Outlook, prize, threat, treasure_worth

_FREE: Final = 20.0  # a treasure costs no action, so a useful one goes before any action but a winning one
_NOISE: Final = 1e-6  # breaks ties
_LARGE_REWARD: Final = 4
_WILD_CARD: Final = 0.55  # what is given up by spending one
_GETS_THROUGH: Final = 0.6  # the chance that an attack which can be blocked is not


def greedy(state: Joseon, rng: Random) -> int:
    moves = state.legal()
    if len(moves) == 1:
        return moves[0]
    judge = _Judge(state)
    best, most = moves[0], -WIN
    for move in moves:
        worth = judge.worth(move) + _NOISE * rng.random()
        if worth > most:
            best, most = move, worth
    return best


class _Judge:
    __slots__ = ("at", "clan", "outlook", "outlooks", "tables")

    def __init__(self, at: Joseon) -> None:
        self.at, self.tables = at, at.tables
        self.clan = at.clans[at.to_move]
        self.outlook = Outlook(at, self.clan)
        self.outlooks: dict[int, Outlook] = {}

    def worth(self, move: int) -> float:
        at, kind, subject = self.at, move & KIND, move >> SHIFT
        if kind == codes.OPEN:
            return self._opening(subject) if at.step == codes.ACTING else self._one_more(subject)
        if kind == codes.USE:
            return self._using(self.tables.uses[subject])
        if kind == codes.QUEST:
            quest = self.tables.quests[subject]
            return self._fame(quest.fame) + prize(at, self.clan, quest) + 1.0 - 0.01 * quest.heads
        if kind == codes.SIDE:
            return self._side(subject)
        if kind == codes.BLOCK:
            return 0.5 if self.tables.wild[subject] else 1.0
        if kind == codes.TARGET:
            return threat(at, at.clans[subject]) if at.use is None else self._attack(at.use, subject)
        if kind in (codes.PICK, codes.PICK_HAND, codes.PICK_TREASURE):
            assert at.use is not None
            return self._pick(at.use, kind, subject)
        return 0.0

    def _rival(self, seat: int) -> Outlook:
        if seat not in self.outlooks:
            self.outlooks[seat] = Outlook(self.at, self.at.clans[seat])
        return self.outlooks[seat]

    def _fame(self, fame: int) -> float:
        return WIN if self.clan.fame + fame >= self.tables.win_fame else fame

    def _dark_cost(self, job: int) -> int:
        if not self.tables.dark[job] or self.at.paid >> self.at.actor & 1:
            return 0
        return min(self.tables.dark_cost, self.clan.fame - self.clan.held_fame)

    def _wilds_in_hand(self, job: int) -> int:
        tables = self.tables
        if tables.wild[job] or tables.group[job] != COMMON:
            return 0
        return sum(self.clan.hand.count(wild) for wild in tables.wilds if wild in tables.opens_with[job])

    def _opening(self, job: int) -> float:
        tables, hand = self.tables, self.clan.hand
        copies = hand.count(job)
        if tables.group[job] == COMMON:
            wilds = self._wilds_in_hand(job)
            stock = STOCK * (copies + wilds) / (1 + 0.3 * self.clan.open[job])
            return self.outlook.gain(job, copies, wilds) + stock
        mix = sum(other in tables.opens_with[job] for other in hand)
        return self.outlook.gain(job, copies) + HAND_CARD * mix - 0.7 * self._dark_cost(job)

    def _one_more(self, job: int) -> float:
        tables = self.tables
        if tables.dark[job]:  # worth more in the hand, unless a quest wants it
            return self.outlook.gain(job) - 0.1
        return self.outlook.gain(job) + STOCK

    def _using(self, use: Use) -> float:
        worth = self._effect(use)
        if use.source == codes.FROM_TREASURES:
            return _FREE + worth if worth > 0.0 else -1.0
        if use.source == codes.FROM_OPEN:
            return worth
        if use.effect == "spend-for-fame":
            return worth - _WILD_CARD * max(0, use.cards - self.clan.hand.count(use.owner))
        if self.tables.wild[use.card]:
            return worth - _WILD_CARD
        return worth + HAND_CARD - 0.3 * self.outlook.gain(use.card)

    def _effect(self, use: Use) -> float:
        at, effect = self.at, use.effect
        if use.aimed:
            rivals = self.tables.rivals[at.actor]
            worth = max(self._attack(use, seat) for seat in rivals if exposure(at.clans[seat]) & use.acts_on)
            return worth * _GETS_THROUGH if use.blockers else worth
        if effect in ("spend-for-fame", "gain-fame"):
            return self._fame(use.fame)
        if effect == "draw":
            return 0.2 * use.cards if len(self.clan.hand) < 10 else 0.0
        if effect == "extra-action":
            return 1.0 if at.actions == 1 and self._has_two_good_actions() else 0.0
        if effect == "change-job":
            if not self.outlook.completes(use.job):
                return 0.0
            return self.outlook.gain(use.job) - min(
                self.outlook.loss(job) for job in _held(self.clan) if job != use.job
            )
        if effect == "any-quest":
            quests = bribable_quests(at, sum(self.clan.open) - (use.source == codes.FROM_OPEN))
            return max(self.worth(quest << SHIFT | codes.QUEST) for quest in quests) - 0.3
        if effect == "search":
            gains = (self.outlook.gain(job, use.cards) for job, card in enumerate(self.tables.talents) if card.count)
            return max(gains) + STOCK * use.cards
        return max(self._purge(job) for job in range(len(self.tables.talents)))

    def _has_two_good_actions(self) -> bool:
        hand, outlook = self.clan.hand, self.outlook
        return outlook.ready > 1 or any(
            outlook.completes(job, hand.count(job), self._wilds_in_hand(job)) for job in hand
        )

    def _attack(self, use: Use, seat: int) -> float:
        at, effect = self.at, use.effect
        rival = at.clans[seat]
        harm = threat(at, rival)
        if effect == "take-open":
            return max(self._taking(seat, job) for job in _held(rival))
        if effect == "discard-any":
            return harm * max([HAND_CARD, *(self._rival(seat).loss(job) for job in _held(rival))])
        if effect == "take-treasure":
            return max(self._stealing(rival, treasure) for treasure in rival.treasures)
        if effect in ("lose-fame", "take-fame"):
            fame = min(use.fame, rival.fame - rival.held_fame)
            return harm * fame + (self._fame(fame) if effect == "take-fame" else 0.0)
        cards = min(use.cards, len(rival.hand))
        if effect == "reveal-hand":  # it empties a hand of blocks, but brings its clan nearer to quests
            return cards * harm * 0.05
        # A clan one quest from winning has no turn to spare for drawing anew.
        denied = 5 * HAND_CARD if rival.fame + _LARGE_REWARD >= self.tables.win_fame else HAND_CARD
        return cards * (harm * denied + (0.05 if effect == "take-hand" else 0.0))

    def _taking(self, seat: int, job: int) -> float:
        return self.outlook.gain(job) + STOCK + threat(self.at, self.at.clans[seat]) * self._rival(seat).loss(job)

    def _stealing(self, rival: Clan, treasure: int) -> float:
        if self._fame(self.tables.held_fame[treasure]) == WIN:
            return WIN
        return treasure_worth(self.at, treasure) * (1.0 + threat(self.at, rival))

    def _purge(self, job: int) -> float:
        at = self.at
        hit = (seat for seat in self.tables.rivals[at.actor] if at.clans[seat].open[job])
        return sum(
            threat(at, at.clans[seat]) * (self._rival(seat).loss(job) + STOCK * (at.clans[seat].open[job] - 1))
            for seat in hit
        )

    def _pick(self, use: Use, kind: int, chosen: int) -> float:
        at, effect = self.at, use.effect
        if kind == codes.PICK_HAND:
            return HAND_CARD
        if effect == "take-open":
            return self._taking(at.subject, chosen)
        if effect == "discard-any":
            return self._rival(at.subject).loss(chosen)
        if effect == "take-treasure":
            return self._stealing(at.clans[at.subject], chosen)
        if effect == "search":
            return self.outlook.gain(chosen) + STOCK * self.tables.wild[chosen] - self._dark_cost(chosen)
        if effect == "purge":
            return self._purge(chosen)
        return -self.outlook.loss(chosen)  # a head for a bribe, or a card to give a new job

    def _side(self, index: int) -> float:
        tables, clan = self.tables, self.clan
        side = tables.sides[index]
        for_sale = sum(len(self.at.clans[seat].hand) for seat in tables.rivals[self.at.to_move])
        worth = 0.4 * min(side.buys, for_sale)
        if side.rules_officials:
            officials = {job for job in (*clan.hand, *_held(clan)) if tables.group[job] == OFFICIAL}
            strong = ("any-quest", "take-fame", "search", "gain-fame")
            worth += sum(
                1.5 if use.effect in strong else 0.65 for use in tables.hand_officials if use.card in officials
            )
        return worth


def _held(clan: Clan) -> list[int]:
    return [job for job, count in enumerate(clan.open) if count]
