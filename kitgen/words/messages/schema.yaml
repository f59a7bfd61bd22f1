help:
  en: Write JSON Schemas, with which an editor completes and checks the YAML as you type.
  ko: 편집기에서 YAML 항목을 자동 완성하고 검사할 수 있도록 JSON 스키마를 만듭니다.
written:
  en: "{game}: {count} schemas in {folder}"
  ko: "{game}: {folder} 폴더에 스키마 {count}개를 만들었습니다."
settings:
  en: "For VS Code with the YAML extension, put this in .vscode/settings.json:"
  ko: "VS Code에서는 YAML 확장을 설치하고 .vscode/settings.json에 아래 내용을 넣어 주세요."
