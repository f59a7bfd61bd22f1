"""A file for each kind of element, named as its key is. Its `KIND` says what it takes, checks and draws."""

from importlib import import_module
from pkgutil import iter_modules

from kitgen.render.face.element import Element

KINDS: dict[str, type[Element]] = {
    module.name: import_module(f"{__name__}.{module.name}").KIND for module in iter_modules(__path__)
}
