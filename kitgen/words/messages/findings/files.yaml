unreadable-file:
  en: This file can't be read. {reason}
  ko: 파일을 읽을 수 없습니다. {reason}
not-text:
  en: >-
    kitgen can't read this kind of file. Save it as plain text (YAML or CSV), or as an Excel workbook (.xlsx) with no password.
  ko: kitgen이 읽을 수 없는 종류의 파일입니다. 일반 텍스트(YAML, CSV)나 암호 없는 Excel 통합 문서(.xlsx)로 저장해 주세요.
bad-encoding:
  en: Letters on this line are damaged, or in another encoding than the rest. Type them again, and save the file as UTF-8.
  ko: 이 줄의 글자가 깨졌거나 다른 줄과 인코딩이 다릅니다. 다시 입력한 뒤 UTF-8로 저장해 주세요.
unsure-encoding:
  en: The file was read as {encoding}, which gives '{sample}'. If that is not what you typed, save it as UTF-8.
  ko: 파일을 {encoding} 인코딩으로 읽으니 '{sample}'처럼 나옵니다. 입력한 글자와 다르다면 UTF-8로 저장해 주세요.
past-limit:
  en: This is more than kitgen takes. {limit}
  ko: kitgen이 다룰 수 있는 한도를 넘었습니다. {limit}
two-files:
  en: "The deck '{deck}' has more than one file: {files}. Move the old one away, or name the right one with 'file:' in game.yaml."
  ko: "'{deck}' 덱의 파일이 여럿입니다: {files}. 쓰지 않는 파일을 다른 곳으로 옮기거나 game.yaml의 'file:'에 쓸 파일을 적어 주세요."
missing-file:
  en: There is no file '{typed}' beside game.yaml. {hint}
  ko: game.yaml 옆에 '{typed}' 파일이 없습니다. {hint}
