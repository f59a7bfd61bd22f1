# The look of a new deck: the theme `numbers`, with the rosette of the other cards.
format: 1
extends: theme-numbers
remove: halo
elements:
  - {name: medal, icon: rosette, color: on-ground, wash: white}
