"""A program in words: the sentences on its cards, the passages of its rulebook, and its reference card."""
