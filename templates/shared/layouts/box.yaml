# One panel of the tuck box: `panel` is front, back, side or end. An icon named `box`, or else `back`, goes on the front.
colors:
  ground: {ink: none, color: "#1f3a5f"}
  words: {ink: black, color: white}
elements:
  - {name: ground, shape: rect, fill: ground}
  - name: face
    show-if: [panel != side, panel != end]
    left: 4
    right: 4
    top: 8
    bottom: 5
    align: center
    valign: middle
    color: words
    gap: 2
    column:
      - {name: emblem, icon: [box, back], optional: true, height: 45%, show-if: panel = front, wash: ground}
      - {name: title, text: "{game.title}", font: title, size: 24, leading: 1.2}
      - {text: "{words.box.players}", size: 11, show-if: [panel = back, has.players]}
      - {text: "{words.box.minutes}", size: 11, show-if: [panel = back, has.minutes]}
  - name: edge
    show-if: [panel != front, panel != back]
    text: "{game.title}"
    left: 3
    right: 3
    font: title
    size: 16
    leading: 1.1
    align: center
    valign: middle
    color: words
