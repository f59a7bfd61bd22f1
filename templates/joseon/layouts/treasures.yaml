# 보물 카드 / a treasure
format: 1
extends: portrait
colors:
  hue: treasure
  hue-sky: treasure-sky
  hue-land: treasure-land
elements:
  - {name: scenery, icon: scene-treasure}
  - {name: heading, left: 12, right: 12, align: center}
  - {name: title, size: 19}
  - {name: kind, text: "{words.labels.treasure}"}
  - {name: least, height: 23}
  - {name: paragraphs, align: center, padding: [2, 2]}
  - name: notes
    column:
      - name: note
        show-if: note
        gap: 1
        padding: [0.5, 1]
        radius: 1
        fill: tint
        bold: true
        row:
          - {use: emblem, repeat: makes, show-if: makes <= 2, width: 5, height: 5}
          - {text: "{note}"}
  - {name: index, use: emblem, left: 4.4, top: 4.6, width: 9.5, height: 9.5}
  - {name: corner, icon: corner, right: 4, top: 4, width: 8, height: 8, rotate: 90, color: accent}
