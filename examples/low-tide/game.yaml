format: 1
title: {ko: 물때, en: Low Tide}
version: "1.0"
languages: [ko, en]
players: {min: 2, max: 4}
age: 8
minutes: {min: 10, max: 15}
intro:
  ko: 물이 빠진 갯벌에 저녁거리가 널려 있습니다. 멀리 나갈수록 좋은 것을 먼저 줍지만, 밀물에 쫓기면 빈손으로 돌아와야 합니다.
  en: The sea has gone out, and supper lies on the mud. Whoever walks farthest gets the best of it, unless the tide gets there first.
engine: rules.yaml
theme: classic

rules:
  last_round: 6
  stew_bonus: 3

decks:
  catches: {name: {ko: 갯것 카드, en: Catches}}
  steps: {name: {ko: 걸음 카드, en: Steps}, theme: numbers}
  tides: {name: {ko: 밀물 카드, en: Tides}, theme: numbers}

types:
  shell: {name: {ko: 조개, en: Shell}, color: yellow, mark: shell}
  crab: {name: {ko: 게, en: Crab}, color: red, mark: crab}
  octopus: {name: {ko: 문어, en: Octopus}, color: purple, mark: octopus}
  junk: {name: {ko: 쓰레기, en: Junk}, color: grey, mark: junk}
  step: {name: {ko: 걸음, en: Step}, color: brown, mark: step}
  tide: {name: {ko: 밀물, en: Tide}, color: blue, mark: wave}

checks:
  - deck: catches
    deal: {each: last_round}
  - deck: tides
    count: {min: last_round + 1}
