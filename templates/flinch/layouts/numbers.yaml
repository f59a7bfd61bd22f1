# A number card. docs/flinch.md lists the fields that the engine adds.
format: 1
extends: playing-card
elements:
  - {name: index, use: index, show-if: number, left: 3, top: 3.5, width: 13, height: 12, color: mark}
  - {name: index-turned, use: index, show-if: number, right: 3, bottom: 3.5, width: 13, height: 12, color: mark, rotate: 180}

  - name: numeral
    text: "{number}"
    show-if: [number, not picture]
    width: 62%
    height: 36%
    size: 82
    bold: true
    leading: 1
    lines: 1
    align: center
    valign: middle
    color: figure
  - {name: underline, shape: rect, show-if: [underlined, not picture], top: 64.5%, width: 27%, height: 2.5%, fill: figure}
  - {name: picture, picture: "{picture}", width: 52%, height: 37%}
  - {name: title, text: "{name}", show-if: [not number, not picture], width: 60%, height: 27%, size: 26, bold: true, align: center, valign: middle, color: figure}

  # How far along the run this card is.
  - name: track
    show-if: [number, "run <= 30"]
    top: 8
    left: 19
    right: 5
    height: 2.2
    gap: 0.5
    row:
      - {shape: rect, repeat: number, grow: 1, fill: mark, stroke: mark, line: 0.2, radius: 0.3}
      - {shape: rect, repeat: to_go, grow: 1, stroke: mark, line: 0.2, radius: 0.3}

  - name: caption
    left: 4.5
    right: 17
    top: 78%
    bottom: 7
    valign: bottom
    size: 9
    leading: 1.2
    color: mark
    column:
      - {text: "{name}", show-if: [number, "name != {id}"], bold: true}
      - {text: "{name}", show-if: [not number, picture], bold: true}
      - {text: "{text}"}
      - {fields: own}
      - {text: "{words.card.first}", show-if: [first, not text], bold: true}
      - {text: "{words.card.last}", show-if: [last, not text], bold: true}
