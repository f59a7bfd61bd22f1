format: 1
extends: themed-back
