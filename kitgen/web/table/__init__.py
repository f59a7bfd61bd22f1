"""A table in the browser, with the printed faces, for one person or several."""
