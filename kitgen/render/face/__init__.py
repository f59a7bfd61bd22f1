"""A layout and a card in; a `Face` out.

`language` reads a layout, `filling` puts one card's values into it, and `arranging` finds where everything goes.
"""
