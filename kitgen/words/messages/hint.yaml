did-you-mean:
  en: Did you mean '{meant}'?
  ko: 혹시 '{meant}' 아닌가요?
one-of:
  en: "Use one of: {names}."
  ko: "다음 중에서 골라 주세요: {names}."
none:
  en: There are none to choose from yet.
  ko: 아직 고를 수 있는 것이 없습니다.
