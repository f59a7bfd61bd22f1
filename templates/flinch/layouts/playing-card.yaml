# What number cards and jokers share: the colours, the ground, the disc and the id line.
# Lengths are millimetres, or shares of the card so that another card size works too.
format: 1
colors:
  # The run is cut into five stretches, low to high. Each colour is dark enough to read in greyscale.
  band-1: "#b3261e"
  band-2: "#a85400"
  band-3: "#256b3a"
  band-4: "#1b5aa6"
  band-5: "#67379b"
  other: "#23283a"
  hue: "band-{band}"
  ground: {ink: none, color: hue}
  mark: {ink: black, color: white}
  figure: {ink: black, color: hue}
elements:
  - {name: ground, shape: rect, fill: ground}
  - {name: disc, icon: rosette, width: 83%, height: 59.4%, color: mark, wash: white}
  - {name: id, stamp: "{id}", left: 4.5, bottom: 4, width: 44%, height: 2.5, size: 4.5, color: {ink: "#555555", color: white}}
