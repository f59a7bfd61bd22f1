# 명성에 따른 손패 한도 표 / the table of hand limits by fame
format: 1
elements:
  - gap: 0.5
    align: center
    row:
      - {gap: 0.2, padding: [0.5, 0.4], column: [{text: "{words.labels.fame}"}, {text: "{words.reference.hand}", bold: true}]}
      - repeat: all_bands
        grow: 1
        gap: 0.2
        padding: [0.5, 0]
        fill: tint
        radius: 0.8
        column: [{text: "{reach}", lines: 1}, {text: "{limit}", bold: true}]
