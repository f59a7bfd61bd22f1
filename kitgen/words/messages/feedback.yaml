help:
  en: Gather the testers' forms and the table's games into a summary and a CSV file.
  ko: 설문지와 브라우저 테이블의 기록을 모아 요약하고 CSV 파일로 저장합니다.
files:
  en: The PDFs that came back, an online form's CSV file, folders of them, or a pattern such as replies/*.pdf.
  ko: 돌려받은 PDF, 온라인 설문의 CSV 파일, 또는 그 파일들이 든 폴더. 답장/*.pdf처럼 적어도 됩니다.
no-files:
  en: "There is no file at '{typed}'. Name the PDFs that the testers sent back, or their folder."
  ko: "파일이 없습니다: '{typed}'. 테스터에게 돌려받은 PDF 파일이나 그 폴더를 적어 주세요."
skipped: {en: "{file}: not counted. {reason}", ko: "{file}: 집계에서 뺐습니다. {reason}"}
not-pdf: {en: "It is not a PDF, nor a .csv file.", ko: PDF 파일도 .csv 파일도 아닙니다.}
unopened: {en: "It can't be opened ({reason}).", ko: "파일을 열 수 없습니다({reason})."}
damaged: {en: The PDF is damaged. Ask for it again., ko: PDF가 손상되었습니다. 다시 보내 달라고 하세요.}
locked:
  en: The PDF is encrypted. Ask for a copy without a password.
  ko: 암호가 걸린 PDF입니다. 암호 없이 다시 보내 달라고 하세요.
flattened:
  en: It has no form fields; it may be a scan, or was flattened by printing to PDF. Type its answers into a fresh form.
  ko: 입력 칸이 없습니다. 스캔했거나 'PDF로 인쇄'한 파일 같습니다. 답을 새 설문지에 옮겨 적어 주세요.
other-form: {en: Its form is not from a kitgen kit., ko: kitgen 키트의 설문지가 아닙니다.}
newer:
  en: Its form is from a later kitgen. Update kitgen.
  ko: 더 새로운 kitgen으로 만든 설문지입니다. kitgen을 업데이트하세요.
other-game: {en: "It is for another game, {game}.", ko: "다른 게임({game})의 설문지입니다."}
blank:
  en: The form is blank. If the tester drew or added notes on it, type those into its fields.
  ko: 빈 설문지입니다. 입력 칸 대신 펜이나 메모로 적었다면 입력 칸에 옮겨 적어 주세요.
copy: {en: "It is a duplicate of {other}.", ko: "같은 파일이 이미 있습니다({other})."}
same-answers:
  en: "{file}: counted, but it has the same answers as {other}. If it is a duplicate, remove one and run this again."
  ko: "{file}: 집계에 넣었지만 답이 모두 같은 설문지가 있습니다({other}). 중복이면 하나를 빼고 다시 실행하세요."
nothing:
  en: No filled form for {game} was found, so nothing was written.
  ko: "{game} 게임의 작성된 설문지가 하나도 없어서 아무것도 저장하지 않았습니다."
read: {en: "{game}: {forms} filled {forms|form|forms}", ko: "{game}: 작성된 설문지 {forms}장"}
left-out: {en: "Not counted: {files}", ko: "집계에서 뺀 파일: {files}"}
table: {en: "Every answer, for a spreadsheet: {file}", ko: "전체 답변(엑셀에서 열기): {file}"}
version: {en: "Version {version}: {forms} {forms|form|forms}", ko: "버전 {version}: {forms}장"}
no-version: {en: "No version: {forms} {forms|form|forms}", ko: "버전 없음: {forms}장"}
figure: {en: "{question}: {tally}", ko: "{question}: {tally}"}
median: {en: "Minutes: median {median}, from {least} to {most}", ko: "걸린 시간: 중앙값 {median}분({least}~{most}분)"}
players-tally: {en: "{number} ({forms} {forms|form|forms})", ko: "{number}명({forms}장)"}
winner-tally: {en: "seat {number} ({forms} {forms|form|forms})", ko: "{number}번({forms}장)"}
card-tally: {en: "{card} ×{forms}", ko: "{card} {forms}회"}
cards-named: {en: Cards named, ko: 언급된 카드}
ask-players: {en: Players, ko: 인원}
ask-minutes: {en: Minutes, ko: 걸린 시간}
ask-scores: {en: Final scores, ko: 최종 점수}
ask-winner: {en: Winner, ko: 이긴 자리}
ask-looked-up: {en: Rules looked up, ko: 찾아본 규칙}
ask-broken: {en: Felt broken, ko: 막히거나 이상했던 순간}
ask-most-fun: {en: Most fun, ko: 가장 재미있었던 점}
ask-least-fun: {en: Least fun, ko: 가장 재미없었던 점}
ask-cards: {en: Cards to change, ko: 고칠 카드}
ask-other: {en: Anything else, ko: 그 밖의 의견}
no-table: {en: It can't be read as a table. Download the answers again as CSV., ko: 표로 읽을 수 없습니다. 응답을 CSV로 다시 내려받아 주세요.}
own-table: {en: It is a table that this command wrote., ko: 이 명령이 만든 표입니다.}
no-answers: {en: It has a row of headings and no answers., ko: 제목 줄만 있고 응답이 없습니다.}
no-questions:
  en: Its first row names none of the kit's questions. Head a column 'Name', or with a question as the kit words it.
  ko: 첫 줄에 키트의 질문이 하나도 없습니다. '이름' 열을 두거나, 열 제목을 설문지의 질문과 똑같이 적어 주세요.
beside: {en: "Version {version}, {players} {players|player|players}", ko: "버전 {version}, {players}인 게임"}
beside-no-version: {en: "{players} {players|player|players}", ko: "{players}인 게임"}
column-who: {en: played by, ko: 누가}
column-games: {en: games, ko: 판 수}
column-rounds: {en: median rounds, ko: 라운드(중앙값)}
column-minutes: {en: median minutes, ko: 분(중앙값)}
column-first-seat: {en: first seat won, ko: 첫 자리 승리}
column-won: {en: won, ko: 승리}
column-people-won: {en: a person won, ko: 사람 승리}
kind-forms: {en: "People, by their forms", ko: 사람(설문지 기준)}
kind-people: {en: "People, in the browser", ko: 사람끼리(브라우저)}
kind-mixed: {en: "People with bots, in the browser", ko: 사람과 봇(브라우저)}
kind-bots: {en: "Bots alone, simulated", ko: 봇끼리(시뮬레이션)}
bots-are-no-playtest:
  en: The bots played {games} games just now, from today's files. Those are no playtest.
  ko: 봇끼리의 수치는 지금 파일로 방금 {games}판을 돌린 결과이며, 플레이테스트가 아닙니다.
helped:
  en: "In {games} of the browser's games there was an undo, a hint, or a bot that stood in."
  ko: "브라우저 게임 중 {games}판에서는 무르기나 힌트를 썼거나, 봇이 사람을 대신했습니다."
unfinished:
  en: "{games} {games|game|games} in the browser {games|was|were} not finished, and {games|is|are} not counted."
  ko: "브라우저에서 끝내지 않은 {games}판은 세지 않았습니다."
