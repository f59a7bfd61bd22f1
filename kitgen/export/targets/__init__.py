"""What `export --to` takes: each file here is one target, and holds it as `TARGET`."""

from pkgutil import iter_modules

NAMES = tuple(module.name for module in iter_modules(__path__))
