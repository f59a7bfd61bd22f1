"""Who sits where, and the deal that a seed gives them: the same for bots alone and with people."""

from collections.abc import Sequence
from random import Random

from kitgen.engine.bots import HONEST, bot_named, bots_of
from kitgen.engine.ruleset import Bot, Ruleset, Table
from kitgen.model import Message, UsageError
from kitgen.model.spelling import hint


def table_of(bots: Sequence[str | None]) -> Table:
    """`bots` has a name for each seat, or None where a person sits."""
    return Table(len(bots), frozenset(seat for seat, name in enumerate(bots) if name in HONEST))


def shuffler(seed: int, number: int) -> Random:
    """What deals game `number` of a seed."""
    return Random(f"deal {seed} {number}")


def require_bot(rules: Ruleset, name: str, *others: str) -> Bot:
    """`others` are further names that the user may have meant."""
    bot = bot_named(rules, name)
    if bot is None:
        raise UsageError(Message.of("lab.no-such-bot", typed=name, hint=hint(name, [*others, *bots_of(rules)])))
    return bot


def nearest_size(sizes: range, players: int) -> int:
    return min(max(players, sizes[0]), sizes[-1])


def require_size(sizes: range, players: int) -> None:
    if players not in sizes:
        raise UsageError(Message.of("lab.bad-players", players=players, least=sizes[0], most=sizes[-1]))
