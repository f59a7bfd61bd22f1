too-long:
  ko: 한 줄이 {most}자를 넘습니다. 여러 줄로 나누세요.
  en: The line is longer than {most} characters. Split it up.
too-many-words:
  ko: 한 줄에 낱말이 {most}개를 넘습니다. 여러 줄로 나누세요.
  en: The line has more than {most} words. Split it up.
too-deep:
  ko: 괄호와 꾸밈말이 {most}겹을 넘습니다. 더 단순하게 적으세요.
  en: It is nested more than {most} deep. Make it simpler.
stray:
  ko: "'{typed}'이 놓일 자리가 아닙니다. 그 앞에 빠진 말이 없는지 보세요. 이름의 일부라면 이름을 큰따옴표로 묶으세요."
  en: "'{typed}' doesn't fit here. Look for a word missing before it; if it is part of a name, put the name in double quotes."
cut-short:
  ko: "'{typed}' 뒤에 올 말이 빠졌습니다."
  en: "Something is missing after '{typed}'."
empty:
  ko: 값이 빠졌습니다.
  en: A value is missing.
unclosed:
  ko: 닫는 괄호가 빠졌습니다.
  en: A closing bracket is missing.
