"""A layout and a card in; a `Face` out.

`language` reads a layout, `boxes` puts one card's values into it, and `geometry` finds where everything goes.
Each kind of element is a file of `elements`.
"""
