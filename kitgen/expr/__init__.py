"""What a typed value means: numbers, truth, ranges, paths, conditions, and which cards are meant."""
