"""One file for each command, named after it, with a function `command`. Each imports its heavy parts when it runs."""
