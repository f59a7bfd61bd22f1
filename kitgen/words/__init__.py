"""Keys, values and a language in; sentences out."""

from kitgen.words.catalogue import say

__all__ = ["say"]
