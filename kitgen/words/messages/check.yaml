help:
  en: Find all that build would, and write nothing.
  ko: build와 똑같이 검사하되 파일은 만들지 않습니다.
strict: {en: Fail on warnings too., ko: 주의 항목만 있어도 실패로 칩니다.}
working: {en: Checking, ko: 검사하는 중}
clean:
  en: "{game}: no findings. {played}"
  ko: "{game}: 고칠 곳이 없습니다. {played}"
found:
  en: "{game}: {errors} {errors|error|errors}, {warnings} {warnings|warning|warnings}. {played}"
  ko: "{game}: 오류 {errors}건, 주의 {warnings}건. {played}"
