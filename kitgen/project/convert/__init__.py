"""A deck moved to a file of another format, with no card changed."""
