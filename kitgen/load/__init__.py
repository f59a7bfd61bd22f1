"""Files in; a `Game` and findings out, with every value's place kept."""
