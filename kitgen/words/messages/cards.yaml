help: {en: List the cards as kitgen understood them., ko: kitgen이 읽어 들인 카드를 보여 줍니다.}
deck:
  en: "{name} ({deck}): {count} {count|card|cards} of {kinds} {kinds|kind|kinds}"
  ko: "{name}({deck}): {kinds}종 {count}장"
