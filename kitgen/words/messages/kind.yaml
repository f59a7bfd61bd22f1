whole:
  en: a whole number from {least} to {most}
  ko: "{least}부터 {most}까지의 정수"
number:
  en: a number from {least} to {most}
  ko: "{least}부터 {most}까지의 수"
flag:
  en: true or false
  ko: true 또는 false
word:
  en: a single name
  ko: 이름 하나
prose:
  en: text, in quotes if it starts with a bracket
  ko: 글(괄호로 시작한다면 따옴표로 감싼 글)
list:
  en: a list, each item on a line that starts with '- '
  ko: 줄마다 '- '로 시작하는 목록
mapping:
  en: "lines of the form 'name: value'"
  ko: "'이름: 값' 꼴의 줄"
size:
  en: millimetres such as 63x88, or one of {names}
  ko: 63x88 같은 밀리미터 크기나 {names} 중 하나
colour:
  en: a colour in quotes such as "#b33a2b", or a name from the layout's colors
  ko: '"#b33a2b"처럼 따옴표로 감싼 색이나 레이아웃의 colors에 적은 이름'
language:
  en: a language's code, such as ko or en
  ko: ko나 en 같은 언어 코드
encoding:
  en: the name of an encoding, such as utf-8, cp949, gbk or windows-1250
  ko: utf-8, cp949, gbk, windows-1250 같은 인코딩 이름
