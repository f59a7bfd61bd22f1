format: 1
extends: back
