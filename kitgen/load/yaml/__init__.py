"""YAML text in; nodes out, or a finding with the line that was meant."""
