"""One game with people in it. Nothing here reads, prints or waits."""
