# A position in which the reserve plays no part.
format: 1
extends: figure-position
remove: [reserve, divider]
