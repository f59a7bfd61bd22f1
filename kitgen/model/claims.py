"""What `checks:` in game.yaml may hold."""

from kitgen.model.schema import ListOf, OwnValue

CHECKS = ListOf(OwnValue())
