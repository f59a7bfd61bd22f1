"""What a search has learnt of the decisions after its own. A node stands for the moves so far, whatever the deal."""

from dataclasses import dataclass, field
from math import sqrt
from random import Random

from kitgen.engine.playout import Playout
from kitgen.engine.ruleset import Bot
from kitgen.engine.state import OVER, State

# A guide sees the cards of each deal and a node does not, so the node needs many playouts to know better.
_GUIDED_VISITS = 64
_GUIDE_PRIOR = 0.8
_CURIOSITY = 1.5


@dataclass(slots=True)
class Edge:
    """One seat's record with one move, or with doing as the guide says."""

    seat: int
    move: int | None  # None: the guide's, which differs from deal to deal
    offered: int = 0  # a move is not legal in every deal
    taken: int = 0
    total: float = 0.0

    def learn(self, result: Playout) -> None:
        self.taken += 1
        self.total += result.worth(self.seat)


@dataclass(slots=True)
class Branch:
    visits: int = 0
    choices: dict[tuple[int, int | None], Edge] = field(default_factory=dict)
    children: dict[tuple[int, int], "Branch"] = field(default_factory=dict)

    def descend(self, world: State, guide: Bot | None, rng: Random) -> list[Edge]:
        """Plays `world` on to the edge of the tree, and returns the choices made."""
        node, path = self, []
        while world.to_move != OVER and node.visits >= (_GUIDED_VISITS if guide else 1):
            choice = node._choose(world, guide is not None)
            move = guide(world, rng) if guide and choice.move is None else choice.move
            assert move is not None
            path.append(choice)
            world.apply(move)
            node = node.children.setdefault((choice.seat, move), Branch())
        node.visits += 1
        return path

    def _choose(self, world: State, guided: bool) -> Edge:
        """PUCT, counting for each move only the visits in which it was legal."""
        seat, legal = world.to_move, world.legal()
        priors: dict[int | None, float] = {None: _GUIDE_PRIOR} if guided else {}
        priors.update(dict.fromkeys(legal, (1 - _GUIDE_PRIOR * guided) / len(legal)))
        offered = [self.choices.setdefault((seat, move), Edge(seat, move)) for move in priors]
        for choice in offered:
            choice.offered += 1
        average = sum(choice.total for choice in offered) / max(1, sum(choice.taken for choice in offered))

        def promise(choice: Edge) -> float:
            worth = choice.total / choice.taken if choice.taken else average
            return worth + _CURIOSITY * priors[choice.move] * sqrt(choice.offered) / (1 + choice.taken)

        return max(offered, key=promise)
