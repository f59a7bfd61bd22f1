"""A designer's own Python file in; a `Ruleset` that reports the file's faults, and findings on its conduct, out."""
