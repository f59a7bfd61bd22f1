"""Text in; lines of runs out, in fonts that have every character."""
