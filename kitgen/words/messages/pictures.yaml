working: {en: Preparing pictures, ko: 그림 준비 중}
not-a-picture:
  en: it is damaged, cut off, or of a kind that kitgen doesn't read
  ko: 파일이 손상되었거나 중간에 잘렸거나 지원하지 않는 형식입니다
no-resvg:
  en: The library that draws such pictures, resvg, won't start on this computer. Save the picture as a PNG.
  ko: 이런 그림을 그리는 resvg 라이브러리가 이 컴퓨터에서 실행되지 않습니다. 그림을 PNG로 저장해 주세요.
no-viewbox: {en: it has neither a viewBox nor a size, ko: viewBox도 크기도 적혀 있지 않습니다}
changed: {en: it changed while kitgen was reading it, ko: 읽는 도중에 파일이 바뀌었습니다}
megabytes: {en: "{count} MB", ko: "{count}MB"}
megapixels: {en: "{count} megapixels", ko: "{count}메가픽셀"}
too-slow: {en: "it takes more than {seconds} seconds to draw", ko: "그리는 데 {seconds}초가 넘게 걸립니다"}
other-file:
  en: It links to another file. Save it with its pictures embedded, or as PNG.
  ko: 다른 파일을 연결해 쓰고 있습니다. 이미지를 파일 안에 포함해서 저장하거나 PNG로 저장해 주세요.
web-page:
  en: It holds a piece of a web page (<foreignObject>), as Figma's angular gradients do. Save it as PNG.
  ko: Figma의 각도 그라디언트처럼 웹 페이지 요소(<foreignObject>)로 된 부분이 있습니다. PNG로 저장해 주세요.
colour:
  en: It names a colour in a way that kitgen doesn't know. Save it with sRGB colours, or as PNG.
  ko: 읽을 수 없는 방식으로 적힌 색이 있습니다. 색을 sRGB로 바꿔 저장하거나 PNG로 저장해 주세요.
letters:
  en: "No font of the game has these letters of its text: {letters}. Turn the text into outlines, or put its font into fonts/."
  ko: "게임의 어느 글꼴에도 없는 글자가 있습니다: {letters}. 글자를 윤곽선으로 바꾸거나 글꼴을 fonts/ 폴더에 넣어 주세요."
kit-mb:
  en: Keep the kit within this many megabytes, by making its pictures coarser. Your own sheets stay sharp.
  ko: 키트가 이 용량(MB)을 넘지 않도록 그림의 해상도를 낮춥니다. 직접 인쇄할 카드 PDF는 그대로 둡니다.
kit-dpi:
  en: "{file} has its pictures at {dpi} dpi, to keep it small. The other files have them in full."
  ko: "{file}: 용량을 맞추려고 그림을 {dpi}dpi로 줄였습니다. 다른 파일의 그림은 그대로입니다."
shrink:
  en: Build with --kit-mb {most} to make its pictures smaller, or send a link to it.
  ko: --kit-mb {most} 옵션을 붙여 그림 용량을 줄이거나, 파일 대신 공유 링크를 보내세요.
smallest:
  en: Its pictures can get no smaller. Send a link to it.
  ko: 그림은 더 줄일 수 없습니다. 파일 대신 공유 링크를 보내세요.
mail-takes: {en: mail takes, ko: 메일에 첨부할 수 있는}
asked-for: {en: you asked for, ko: 지정한}
