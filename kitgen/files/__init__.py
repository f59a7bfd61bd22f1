"""Where files lie, and writing them safely. Nothing here knows what a file holds."""
