help:
  en: Show the cards, sheets, rulebook and findings in a browser, anew at every save.
  ko: 카드, 인쇄용지, 규칙서, 검사 결과를 브라우저에 띄우고, 저장할 때마다 새로 보여 줍니다.
port:
  en: The port to serve on. If it is busy, the next free one is taken; 0 takes any.
  ko: 사용할 포트 번호. 이미 쓰이고 있으면 다음 번호를 씁니다. 0이면 빈 포트를 알아서 고릅니다.
no-browser: {en: "Don't open the browser.", ko: 브라우저를 열지 않습니다.}
port-busy:
  en: Port {port} is not free, so kitgen uses {taken}.
  ko: "{port}번 포트를 쓸 수 없어 {taken}번 포트로 엽니다."
no-port:
  en: "No port can be opened on this computer ({reason}). 'kitgen build --watch' and 'kitgen play' need none."
  ko: "이 컴퓨터에서 포트를 열 수 없습니다({reason}). 대신 'kitgen build --watch'나 'kitgen play'를 쓸 수 있습니다."
serving: {en: "Preview: {url}", ko: "미리 보기: {url}"}
how:
  en: Save a file and the page follows. Only this computer can see it. Ctrl-C stops.
  ko: 파일을 저장하면 화면이 바로 바뀝니다. 이 컴퓨터에서만 볼 수 있습니다. 끝내려면 Ctrl+C를 누르세요.
