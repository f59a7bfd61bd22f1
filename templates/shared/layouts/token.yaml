# The default round token.
elements:
  - name: body
    left: 13%
    right: 13%
    top: 13%
    bottom: 13%
    align: center
    valign: middle
    leading: 1.15
    column:
      - {name: picture, picture: "{picture}", height: 4, grow: 1, optional: true}
      - {name: title, text: "{name}", size: 14, bold: true}
      - {name: text, text: "{text}", size: 9}
      - {name: fields, fields: own, size: 8}
