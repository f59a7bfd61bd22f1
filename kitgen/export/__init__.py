"""The faces of the PDFs as pictures: for any use, for Tabletop Simulator, and for print shops."""
