"""A local page that shows the cards, sheets, rulebook and findings, and follows every save."""
