"""Where the cards lie in a YAML or JSON file, worked out from its structure."""
