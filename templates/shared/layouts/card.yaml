# The default card: name, picture, text and every field of the designer's own. It suits any size.
colors:
  accent: {ink: black, color: "#1f4e79"}
  band: {ink: none, color: "#e4edf6"}
elements:
  - name: body
    left: 3.5
    right: 3.5
    top: 3.5
    bottom: 5.8
    gap: 1.8
    column:
      - {name: title, text: "{name}", size: 14, bold: true, leading: 1.2, color: accent, fill: band, padding: [0.8, 0.8], radius: 1}
      - {name: rule, shape: line, line: 0.4, stroke: accent, show-if: name}
      - {name: picture, picture: "{picture}", height: 12, grow: 1, optional: true}
      - {name: text, text: "{text}", size: 10, leading: 1.4, padding: [0.4, 0.6]}
      - {name: fields, fields: own, size: 9, color: "#333333", padding: [0, 0.6]}
  - {name: stamp, stamp: "{id}", left: 3.5, right: 3.5, bottom: 3, height: 2.5, size: 5, color: "#666666", align: right}
