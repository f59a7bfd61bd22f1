entities:
  en: its DOCTYPE brings in other files, or text that multiplies
  ko: DOCTYPE이 다른 파일을 불러오거나 내용을 몇 곱절로 불립니다
too-deep:
  en: it nests more than {most} deep, or a <use> leads back to itself
  ko: "{most}단계보다 깊이 겹치거나 <use>가 자기 자신을 가리킵니다"
too-many:
  en: with each <use> written out, it has over {most} elements, or too many points
  ko: <use>를 모두 펼치면 요소가 {most}개를 넘거나 점이 너무 많습니다
styles:
  en: its CSS selectors would take too long to match
  ko: CSS 선택자가 너무 복잡합니다
