unknown-theme:
  en: "There is no theme '{typed}'. {hint}"
  ko: "'{typed}' 테마는 없습니다. {hint}"
unknown-slot-field:
  en: "No card has a field '{typed}' for the slot '{slot}'. {hint}"
  ko: "'{slot}' 칸에 넣으라고 적은 '{typed}' 항목이 어느 카드에도 없습니다. {hint}"
unknown-type:
  en: "No card has the type or suit '{typed}', so its colour and mark are used nowhere. {hint}"
  ko: "종류나 무늬가 '{typed}'인 카드가 없어 여기 적은 색과 표식은 쓰이지 않습니다. {hint}"
