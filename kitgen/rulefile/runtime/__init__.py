"""A compiled game in; a game in progress out. All of it is plain data, so that it copies in mid-reaction."""
