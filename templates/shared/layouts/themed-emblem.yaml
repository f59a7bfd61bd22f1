# 그림이 없는 카드의 문장: 종류의 표식, 없으면 값이나 이름의 첫 글자
# What stands in for a picture: the type's mark, else the card's value or the start of its name.
format: 1
elements:
  - {name: mark, icon: "{slot.mark}", width: 52%, height: 52%}
  - {name: letters, monogram: "{slot.initial}", letters: 3, show-if: not slot.mark, width: 80%, height: 80%, font: title}
  - {name: compass, icon: theme-compass, show-if: [not slot.mark, not slot.has.initial], width: 66%, height: 66%, wash: light}
