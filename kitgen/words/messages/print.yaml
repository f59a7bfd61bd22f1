condition:
  en: a field, 'not field', or a comparison such as 'group = dark'
  ko: 항목 이름, 'not 항목', 또는 'group = dark' 같은 비교
