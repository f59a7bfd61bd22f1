format: 1
extends: playing-card
colors:
  hue: other
  gold: {ink: white, color: "#f2c14e"}
elements:
  - {name: index, icon: star, left: 4.5, top: 4.5, width: 10, height: 10, color: mark}
  - {name: index-turned, icon: star, right: 4.5, bottom: 4.5, width: 10, height: 10, color: mark, rotate: 180}
  - {name: title, text: "{name}", top: 4.5, left: 17, right: 5, height: 10, size: 17, bold: true, leading: 1.1, align: right, valign: middle, color: mark}
  - {name: cap, icon: jester, show-if: not picture, top: 29%, width: 56%, height: 40%, color: figure, wash: gold}
  - {name: picture, picture: "{picture}", width: 52%, height: 37%}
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
      - {text: "{text}"}
      - {fields: own}
      - {text: "{words.card.joker}", show-if: not text, bold: true}
