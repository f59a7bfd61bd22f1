"""Opened games in; findings and finished files out."""
