"""The words that steps are made of. Each file holds one: how it is read, compiled, judged by bots, and said."""
