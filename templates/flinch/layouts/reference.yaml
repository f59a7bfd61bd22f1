# The reference card. Its words are in words.yaml.
format: 1
colors:
  ground: {ink: none, color: "#23283a"}
  paper: {ink: none, color: "#fffaf0"}
  accent: {ink: black, color: "#b3261e"}
  band: {ink: "#eeeeee", color: "#fbe7b2"}
elements:
  - {name: ground, shape: rect, fill: ground}
  - {name: border, shape: rect, left: 2.5, right: 2.5, top: 2.5, bottom: 2.5, radius: 2, fill: paper, stroke: black, line: 0.3}
  - name: body
    left: 4.5
    right: 4.5
    top: 4.2
    bottom: 5.6
    gap: 1
    valign: spread
    size: 9
    leading: 1.22
    column:
      - name: heading
        align: center
        column:
          - {name: title, text: "{name}", size: 14, bold: true, color: accent, lines: 1}
          - {name: goal, text: "{words.reference.goal}"}
      - name: play
        gap: 0.4
        column:
          - {text: "{words.reference.play}", bold: true, fill: band, padding: [0.5, 1], radius: 0.8}
          - padding: [0, 1]
            column:
              - {text: "{words.reference.stock}"}
              - {text: "{words.reference.hand}"}
              - {text: "{words.reference.reserve}"}
              - {text: "{words.reference.ones}"}
              - {text: "{words.reference.joker}", show-if: rules.jokers_wild}
      - name: lay
        gap: 0.4
        column:
          - {text: "{words.reference.lay}", bold: true, fill: band, padding: [0.5, 1], radius: 0.8}
          - {text: "{words.reference.slots}", padding: [0, 1]}
      - name: call
        gap: 0.4
        column:
          - {text: "{words.reference.call}", bold: true, fill: band, color: accent, padding: [0.5, 1], radius: 0.8}
          - {text: "{words.reference.fouls}", padding: [0, 1]}
      - {name: text, text: "{text}", size: 8}
  - {name: id, stamp: "{id}", left: 5, right: 5, bottom: 3.2, height: 2, size: 4.5, align: right, color: "#555555"}
