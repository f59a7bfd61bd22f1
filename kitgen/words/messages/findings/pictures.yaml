bad-picture:
  en: "The picture {file} can't be read: {reason}. Save it again as PNG or JPEG."
  ko: "{file} 그림을 읽을 수 없습니다: {reason}. PNG나 JPEG로 다시 저장해 주세요."
picture-too-large:
  en: The picture {file} is over the limit of {limit}. Save a smaller copy.
  ko: "{file} 그림이 한도({limit})를 넘습니다. 더 작게 저장해 주세요."
low-resolution:
  en: The picture {file} prints at {dpi} dpi, and looks blurred under {least}. Use one at least {pixels} pixels wide.
  ko: "{file} 그림은 {dpi}dpi로 인쇄되는데, {least}dpi보다 낮으면 흐릿합니다. 가로 {pixels}픽셀 이상인 그림을 써 주세요."
svg-not-drawn:
  en: "The picture {file} would not print as it looks. {reason}"
  ko: "{file} 그림은 보이는 대로 인쇄할 수 없습니다. {reason}"
svg-too-complex:
  en: "The picture {file} is not drawn: {reason}. Save it again as plain SVG or as PNG."
  ko: "{file} 그림은 그리지 않습니다. {reason}. 일반 SVG나 PNG로 다시 저장해 주세요."
svg-effect:
  en: The picture {file} prints without its {effect}. If you miss it, save the picture as PNG.
  ko: "{file} 그림의 {effect} 부분은 인쇄에 반영되지 않습니다. 꼭 필요하면 PNG로 저장해 주세요."
svg-font:
  en: "Text in the picture {file} is set in Pretendard, as the game lacks its font: {fonts}. Put the font into fonts/, or turn the text into outlines."
  ko: "{file} 그림에 쓰인 글꼴({fonts})이 게임에 없어 Pretendard로 인쇄합니다. 글꼴을 fonts/ 폴더에 넣거나 글자를 윤곽선으로 바꿔 주세요."
kit-too-large:
  en: "The kit ({lang}) has {megabytes} MB, more than the {most} MB that {why}. {mend}"
  ko: "키트({lang}) 용량이 {megabytes}MB로, {why} {most}MB를 넘습니다. {mend}"
