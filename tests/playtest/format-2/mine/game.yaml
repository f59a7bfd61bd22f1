format: 1
title: Feast
languages: [en]
engine: rules.yaml
players: {min: 2, max: 2}
decks:
  cards:
