"""The pipeline: a GAME in, findings and safely written files out."""
