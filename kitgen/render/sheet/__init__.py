"""Faces in; sheets to cut out. `grid` and `imposition` are pure arithmetic, `drawing` adds the marks."""
