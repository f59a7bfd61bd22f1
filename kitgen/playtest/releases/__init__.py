"""What was sent to the testers, and what has changed since."""
