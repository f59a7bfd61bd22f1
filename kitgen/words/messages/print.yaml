megabytes: {en: "{count} MB", ko: "{count} MB"}
megapixels: {en: "{count} million pixels", ko: "{count}메가픽셀"}
not-a-picture: {en: "it is not a whole PNG, JPEG or SVG", ko: "온전한 PNG, JPEG, SVG 파일이 아닙니다"}
no-viewbox: {en: it has neither a viewBox nor a size, ko: viewBox도 크기도 적혀 있지 않습니다}
condition:
  en: a field, 'not field', or a comparison such as 'group = dark'
  ko: 항목 이름, 'not 항목', 또는 'group = dark' 같은 비교
