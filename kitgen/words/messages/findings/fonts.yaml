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
