"""From one playtest to the next: what was sent, what has changed since, and what the testers said."""
