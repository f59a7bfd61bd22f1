"""What a condition or an amount can be about. Each term compiles, and says itself in both languages."""
