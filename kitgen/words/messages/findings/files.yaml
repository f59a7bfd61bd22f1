unreadable-file:
  en: This file can't be read. {reason}
  ko: 파일을 읽을 수 없습니다. {reason}
not-text:
  en: >-
    kitgen can't read this kind of file. Save it as plain text (YAML, JSON or CSV), or as a workbook (.xlsx, .xls or .ods) with no password.
  ko: kitgen이 읽을 수 없는 종류의 파일입니다. 일반 텍스트(YAML, JSON, CSV)나 암호 없는 통합 문서(.xlsx, .xls, .ods)로 저장해 주세요.
bad-encoding:
  en: Letters on this line are damaged, or in another encoding than the rest. Type them again, and save the file as UTF-8.
  ko: 이 줄의 글자가 깨졌거나 다른 줄과 인코딩이 다릅니다. 다시 입력한 뒤 UTF-8로 저장해 주세요.
unsure-encoding:
  en: >-
    The file was read as {encoding}, which is a guess, and gives '{sample}'. Save it as UTF-8, or name its encoding:
    with --encoding {encoding}, or as the deck's 'encoding' in game.yaml.
  ko: >-
    인코딩을 {encoding} 방식으로 짐작해 읽으니 '{sample}'처럼 나옵니다. 파일을 UTF-8로 저장하거나,
    --encoding {encoding} 옵션이나 game.yaml의 덱 항목 'encoding'으로 인코딩을 알려 주세요.
past-limit:
  en: This is more than kitgen takes. {limit}
  ko: kitgen이 다룰 수 있는 한도를 넘었습니다. {limit}
two-files:
  en: "The deck '{deck}' has more than one file: {files}. Move the old one away, or name the right one with 'file:' in game.yaml."
  ko: "'{deck}' 덱의 파일이 여럿입니다: {files}. 쓰지 않는 파일을 다른 곳으로 옮기거나 game.yaml의 'file:'에 쓸 파일을 적어 주세요."
missing-file:
  en: There is no file '{typed}' beside game.yaml. {hint}
  ko: game.yaml 옆에 '{typed}' 파일이 없습니다. {hint}
cannot-convert:
  en: "In {file}, '{card}' would not be read as it is now, so nothing was changed. Look for two fields with nearly one name, or a text such as #N/A; or keep this deck as YAML."
  ko: "'{card}' 카드가 {file} 파일에서는 지금과 다르게 읽혀 아무것도 바꾸지 않았습니다. 이름이 거의 같은 항목이나 #N/A 같은 글이 없는지 살펴 주세요. 아니면 이 덱은 YAML로 두세요."
