# 임금/간신 카드의 두 면 / both sides of the crown
format: 1
extends: portrait
remove: [kind]
colors:
  hue: "{mood}"
  hue-sky: "{mood}-sky"
  hue-land: "{mood}-land"
elements:
  - {name: scenery, icon: ["scene-{side}", scene-crown]}
  - {name: heading, left: 9, right: 9, align: center}
  - {name: title, size: 27, height: 11.5}
  - name: art
    top: 14
    group:
      - {name: moon, icon: moon, color: accent, wash: light}
      - {name: emblem, icon: "{emblem}", show-if: emblem, width: 72%, height: 72%, wash: wash}
      - {name: usual-emblem, icon: ["{side}", king], show-if: not emblem, width: 72%, height: 72%, wash: wash}
  - {name: paragraphs, align: center, padding: [1.4, 1.5]}
  - {name: note, text: "{note}", show-if: note, fill: tint, radius: 1, padding: [0.6, 0.6]}
  - {name: corner, icon: corner, left: 4, top: 4, width: 8, height: 8, color: accent}
  - {name: other-corner, icon: corner, right: 4, top: 4, width: 8, height: 8, rotate: 90, color: accent}
