"""Games played by bots in; figures and findings out."""
