no-glyph:
  en: >-
    No font has {count|this character|these characters}: {letters}. Take {count|it|them} out, or put a font that has
    {count|it|them} into fonts/.
  ko: "어느 글꼴에도 없는 글자가 {count}개 있습니다: {letters}. 글자를 지우거나, 이 글자가 든 글꼴을 fonts/ 폴더에 넣어 주세요."
unknown-font:
  en: There is no font '{typed}' in fonts/. {hint}
  ko: fonts/ 폴더에 '{typed}' 글꼴이 없습니다. {hint}
bad-font:
  en: "This font can't be used ({reason}). Copy it again, or take it out of fonts/."
  ko: "이 글꼴은 쓸 수 없습니다({reason}). 파일을 다시 받아 넣거나 fonts/ 폴더에서 빼 주세요."
colour-font:
  en: >-
    This is a colour font, and text prints in one colour, so its colours are left out. For a symbol in colour, put a
    picture into icons/ and write :name: in the text.
  ko: "컬러 글꼴이지만 글자는 한 가지 색으로만 인쇄됩니다. 색이 있는 기호가 필요하면 icons/ 폴더에 그림을 넣고 글에 :이름:이라고 적어 주세요."
