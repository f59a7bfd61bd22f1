"""What the commands show, on the terminal and as JSON."""
