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
  mark: {ink: hue, color: white}
elements:
  - {name: ground, shape: rect, fill: ground}
  - {name: halo, shape: ellipse, width: 79.4%, height: 56.8%, stroke: mark, line: 0.25}
  - {name: disc, shape: ellipse, width: 74.6%, height: 53.4%, fill: white, stroke: mark, line: 0.7}
  - {name: id, stamp: "{id}", left: 4.5, bottom: 4, width: 44%, height: 2.5, size: 4.5, color: {ink: "#666666", color: white}}
