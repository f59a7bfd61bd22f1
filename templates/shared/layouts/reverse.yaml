# The back of a card whose file has a `back` column. It shows nothing of the front, which may be a secret.
elements:
  - {name: picture, picture: "{back_picture}", fit: fill, optional: true, show-if: back_text = ""}
  - name: body
    show-if: back_text != ""  # an answer may be "no", or 0
    left: 4
    right: 4
    top: 4
    bottom: 4
    gap: 2
    align: center
    valign: middle
    column:
      - {name: inset, picture: "{back_picture}", height: 12, grow: 1, optional: true}
      - {name: text, text: "{back_text}", size: 14, leading: 1.35}
