# Frozen, with its release: every later kitgen must read that file and find nothing changed.
format: 1
title: {ko: 장터, en: Market}
version: "0.10"
languages: [ko, en]
players: {min: 2, max: 4}
rules: {goal: 7}
decks:
  goods: {name: {ko: 물건, en: Goods}, layout: plain, back: plain-back}
  sign: {layout: plain, two_sided: true, size: mini-euro}
