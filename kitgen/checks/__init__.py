"""A game in; findings out: the designer's own claims, exact odds, and whether bots get to its end."""
