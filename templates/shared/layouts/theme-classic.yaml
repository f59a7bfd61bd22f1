# 위에 그림, 아래에 글 상자. 글이 길어지면 그림이 줄어듭니다.
# Art over a text box. Longer text takes its room from the art.
format: 1
extends: themed
fallback: themed-crowded
elements:
  - {name: ground, shape: rect, fill: shade}
  - name: body
    left: 3.6
    right: 3.6
    top: 3.6
    bottom: 5.4
    color: ink
    fill: paper
    column:
      - name: heading
        show-if: slot.has.name or slot.has.corner
        fill: ground
        color: on-ground
        padding: [1, 1.2]
        gap: 1.6
        row:
          - {name: corner, text: "{slot.corner}", width: 9, height: 9, radius: 4.5, size: 17, bold: true, leading: 1, lines: 1, align: center, color: accent, fill: light, stroke: keyline, line: 0.5}
          - {name: strut, group: [], width: 0.2, height: 9, show-if: not slot.has.corner}
          - {name: title, text: "{slot.name}", grow: 1, font: title, size: 15, leading: 1.08, lines: 2}
      - {name: rule, shape: line, stroke: gilt, line: 0.4}
      - name: art
        show-if: slot.shape != wide
        height: 15
        grow: 1
        group: &art
          - {name: sky, shape: rect, fill: [mid, tint]}
          - name: scene
            show-if: not slot.has.picture
            group:
              - {icon: theme-halo, fit: fill, color: "#ffffff60", wash: {ink: "#dddddd", color: white}}
              - {icon: theme-stars, valign: top, wash: {ink: "#999999", color: white}}
              - {icon: "theme-scene-{slot.scene}", bottom: 0, height: 11.5, fit: fill, valign: bottom, color: {ink: "#555555", color: accent}, wash: mid}
              - {top: 9%, height: 72%, width: 54%, color: accent, group: [{icon: theme-medal, wash: light}, {use: themed-emblem}]}
          - {name: picture, picture: "{slot.picture}", fit: auto, optional: true}
          - name: tab
            show-if: slot.mark
            left: 2.2
            top: 0
            width: 7
            height: 10
            group:
              - {shape: polygon, points: [[0, 0], [100, 0], [100, 78], [50, 100], [0, 78]], fill: solid, stroke: gilt, line: 0.3}
              - {icon: "{slot.mark}", top: 1.7, width: 4.6, height: 4.6, color: on-solid}
      - {name: horizon, show-if: slot.shape != wide, shape: line, stroke: gilt, line: 0.4}
      - &type {name: type, show-if: slot.shape != wide, text: "{slot.type}", size: 8.5, bold: true, leading: 1.15, align: center, padding: [0.7, 2], fill: {ink: "#eeeeee", color: solid}, color: on-solid}
      - name: words
        show-if: [slot.has.words, slot.shape != wide]
        group:
          - {name: least, show-if: slot.shape = tall, group: [], height: 21}
          - &paragraphs
            name: paragraphs
            padding: [1.8, 2.4]
            gap: 1.2
            valign: middle
            align: center
            balance: true
            column:
              - {name: text, text: "{slot.text}", show-if: slot.length != long, size: 10, leading: 1.32}
              - {name: long-text, text: "{slot.text}", show-if: slot.length = long, size: 9.2, leading: 1.3, align: left}
              - {name: fields, fields: own, size: 8.5, leading: 1.3}
              - {name: flavor, text: "{slot.flavor}", font: title, size: 8.3, leading: 1.25, color: soft}
      - {name: stats, use: themed-stats, show-if: [slot.stats, slot.shape != wide]}
      - name: side-by-side
        show-if: slot.shape = wide
        height: 15
        grow: 1
        row:
          - {grow: 1, group: *art}
          - {shape: line, stroke: gilt, line: 0.4, show-if: slot.has.beside}
          - show-if: slot.has.beside
            width: 56%
            column:
              - {<<: *type, show-if: slot.has.type}
              - {<<: *paragraphs, grow: 1}
              - {use: themed-stats, show-if: slot.stats}
  - {name: frame, shape: rect, left: 3.6, right: 3.6, top: 3.6, bottom: 5.4, stroke: gilt, line: 0.5, radius: 0.4}
  - {name: stamp, stamp: "{id}", left: 5, right: 4, bottom: 2.8, height: 2.2, size: 4.8, leading: 1.1, valign: middle, align: right, color: {ink: "#555555", color: mid}}
