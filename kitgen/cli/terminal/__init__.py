"""A game played in the terminal: what a person is shown, and what they may type."""
