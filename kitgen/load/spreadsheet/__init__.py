"""Spreadsheets: `delimited` and `workbook` give a grid of cells, and `table` finds the cards in it."""
