lines:
  en: "\n    typed:  {typed}\n    mended: {mended}"
  ko: "\n    지금 줄: {typed}\n    고친 줄: {mended}"
colon:
  en: A colon and a space inside a sentence are read as the start of another field.
  ko: 문장 가운데에 쌍점(:)과 빈칸이 있으면 새 항목이 시작되는 것으로 읽힙니다.
symbol:
  en: Text that starts with {symbol} is read as an instruction, not as words.
  ko: "{symbol} 기호로 시작하는 글은 글이 아니라 특별한 표시로 읽힙니다."
comma:
  en: Between braces, a comma or a bracket ends the text, and the rest would be lost.
  ko: 중괄호 안에서는 쉼표나 괄호에서 글이 끊겨 뒷부분이 사라집니다.
backslash:
  en: Between double quotes a backslash has a meaning of its own; between single quotes it has none.
  ko: 큰따옴표 안에서는 역슬래시(\)가 특별한 표시로 읽히고, 작은따옴표 안에서는 그대로 읽힙니다.
quote: {en: A quotation mark, ko: 따옴표}
bracket: {en: A bracket, ko: 괄호}
