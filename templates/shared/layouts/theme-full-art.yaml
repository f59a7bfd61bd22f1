# 그림이 카드를 가득 채우고, 글은 그 위의 반투명한 판에 놓입니다.
# The picture fills the card, and the words lie on a see-through panel over it.
format: 1
extends: themed
fallback: themed-crowded
colors:
  veil: {ink: "#ffffffe0", color: "{slot.shade}d4"}
  on-veil: {ink: black, color: white}
  halo: {ink: white, color: "{slot.shade}"}
elements:
  - {name: ground, shape: rect, fill: [shade, ground, mid]}
  - {name: halo, icon: theme-halo, show-if: [not slot.has.picture, style = color], fit: fill, color: "#ffffff14", wash: white}
  - {name: frame, shape: rect, show-if: [not slot.has.picture, style = ink], left: 2.6, right: 2.6, top: 2.6, bottom: 2.6, radius: 3, stroke: black, line: 0.3}
  - {name: picture, picture: "{slot.picture}", fit: fill, optional: true}
  - {name: dusk, shape: rect, show-if: [slot.has.picture, slot.has.name, style = color], top: 0, height: 20, fill: ["#00000080", none]}
  - name: body
    left: 4.4
    right: 4.4
    top: 4.4
    bottom: 5.6
    gap: 1
    color: on-veil
    column:
      - name: heading
        gap: 2
        row:
          - {name: corner, text: "{slot.corner}", width: 11, height: 11, radius: 5.5, size: 21, bold: true, leading: 1, lines: 1, align: center, fill: solid, stroke: on-veil, line: 0.55}
          - {name: title, text: "{slot.name}", grow: 1, size: 19, bold: true, leading: 1.1, lines: 2, outline: halo, outline-width: 0.45}
      - name: art
        height: 10
        grow: 1
        group:
          - {name: stars, icon: theme-stars, show-if: not slot.has.picture, wash: {ink: "#999999", color: gilt}}
          - {name: emblem, show-if: not slot.has.picture, width: 68%, height: 84%, color: accent, group: [{icon: theme-medal, wash: light}, {use: themed-emblem}]}
          - name: badge
            show-if: slot.mark
            left: 1.7
            top: 0.3
            width: 7.6
            height: 7.6
            group:
              - {shape: ellipse, fill: solid, stroke: on-veil, line: 0.4}
              - {icon: "{slot.mark}", width: 4.4, height: 4.4}
      - name: stats
        show-if: slot.stats <= 3
        align: right
        gap: 1.2
        row:
          - repeat: slot.stats
            gap: 1
            padding: [0.7, 2]
            radius: 3.2
            leading: 1
            fill: solid
            stroke: on-veil
            line: 0.35
            row:
              - {text: "{label}", size: 8}
              - {text: "{value}", size: 13, bold: true, lines: 1}
      - name: panel
        show-if: slot.has.words or slot.has.type or slot.stats > 3
        fill: veil
        stroke: {ink: black, color: "#ffffff70"}
        line: 0.25
        radius: 2
        padding: [2, 2.4]
        gap: 1
        leading: 1.3
        column:
          - {name: type, text: "{slot.type}", size: 8.5, bold: true, leading: 1.1, color: {ink: black, color: gilt}}
          - {name: text, text: "{slot.text}", size: 9.8}
          - {name: more-stats, text: "{slot.stat_line}", show-if: slot.stats > 3, size: 9}
          - {name: fields, fields: own, size: 8.5}
          - {name: flavor, text: "{slot.flavor}", size: 8.3, leading: 1.25, font: title, color: {ink: soft, color: "{slot.tint}"}}
  - name: foot
    left: 5
    right: 5
    bottom: 3
    height: 2.2
    align: right
    row:
      - {name: stamp, stamp: "{id}", size: 4.8, leading: 1.1, valign: middle, padding: [0, 0.8], radius: 1.1, fill: veil, color: on-veil}
