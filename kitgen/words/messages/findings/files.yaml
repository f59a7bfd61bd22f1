unreadable-file:
  en: "This file can't be read: {reason}. Check that it is there, and save it as UTF-8."
  ko: "파일을 읽을 수 없습니다: {reason}. 파일이 제자리에 있는지 확인하고 UTF-8로 저장해 주세요."
bad-yaml:
  en: "This line isn't valid YAML ({reason}). Check its indent, and put text with ': ' or brackets in quotes."
  ko: "이 줄은 YAML 문법에 맞지 않습니다({reason}). 들여쓰기를 확인하고, ': '나 괄호가 든 글은 따옴표로 감싸 주세요."
duplicate-key:
  en: "'{key}' is already given on line {line}. Delete one, or put '- ' in front if a new card starts here."
  ko: "'{key}' 항목은 {line}번째 줄에 이미 있습니다. 하나를 지우거나, 새 카드가 시작되는 줄이라면 앞에 '- '를 붙여 주세요."
