"""Filled forms in; a table and a summary out."""
