format: 1
title: {ko: 물때, en: Low Tide}
version: "1.0"
languages: [ko, en]
players: {min: 2, max: 4}
age: 8
minutes: {min: 10, max: 15}

rules:
  rounds: 6
  stew_bonus: 3

decks:
  catches:
    name: {ko: 갯것 카드, en: Catches}
  steps:
    name: {ko: 걸음 카드, en: Steps}
  tides:
    name: {ko: 밀물 카드, en: Tides}

checks:
  - deck: catches
    deal: {each: rounds}
  - deck: steps
    by: distance
    deal: {each: 1}
  - deck: steps
    deal: {each: rounds}
  - deck: tides
    count: {min: rounds + 1}

engine: rules.py
