help:
  en: Write the cards as pictures, for an online table, or for a print shop.
  ko: 카드를 그림 파일, 온라인 테이블용 파일, 인쇄 업체 주문용 파일로 내보냅니다.
to-mpc: {en: MakePlayingCards, ko: MakePlayingCards 주문용}
to-png: {en: plain pictures, ko: 그림 파일}
to-tgc: {en: The Game Crafter, ko: The Game Crafter 주문용}
to-tts: {en: Tabletop Simulator, ko: 테이블탑 시뮬레이터용}
to-vtt: {en: VirtualTabletop.io, ko: VirtualTabletop.io용}
only: {en: Export only these cards or decks., ko: 이 카드나 덱만 내보냅니다.}
with: {en: Export these optional decks too., ko: 추가 구성물인 덱도 함께 내보냅니다.}
dpi:
  en: "Pixels to the inch. Default: 300 for png, 200 for tts and vtt."
  ko: 해상도(인치당 픽셀 수). 기본값은 png가 300, tts와 vtt가 200입니다.
base-url:
  en: "For tts: the web folder that you will upload the pictures to, so that other players see them."
  ko: tts에서 그림을 올려 둘 웹 폴더의 주소. 그림이 웹에 있어야 다른 플레이어에게도 보입니다.
working: {en: Exporting, ko: 내보내는 중}
stopped:
  en: "{game} was not exported. Mend the errors above and export again; the last export is untouched."
  ko: "{game}: 내보내지 않았습니다. 위의 오류를 고치고 다시 실행하세요. 전에 내보낸 파일은 그대로 있습니다."
nothing:
  en: "{game} has no card to export. An optional deck is exported only when --with names it."
  ko: "{game}: 내보낼 카드가 없습니다. 추가 구성물인 덱은 --with에 적어야 내보냅니다."
dpi-fixed:
  en: A print shop takes pictures of one exact size, at 300 dpi. Leave --dpi out.
  ko: 인쇄 업체에 보낼 그림은 300dpi로 크기가 정해져 있습니다. --dpi를 빼 주세요.
too-many-pixels:
  en: At {dpi} dpi the pictures of '{deck}' would be too large to open. Give a lower --dpi.
  ko: "{dpi}dpi로는 '{deck}' 덱의 그림이 너무 커집니다. --dpi를 낮춰 주세요."
base-url-unused:
  en: --base-url goes with --to tts only.
  ko: --base-url은 --to tts와 함께만 쓸 수 있습니다.
bad-base-url:
  en: "--base-url takes a web folder with no space, ? or #, such as https://example.com/cards; '{typed}' is not that."
  ko: "--base-url에는 https://example.com/cards처럼 공백, ?, #이 없는 웹 폴더 주소를 적어 주세요(적은 값: '{typed}')."
oblong: {en: "{width} × {height} mm", ko: "{width} × {height}mm"}
round: {en: "round, {width} × {height} mm", ko: "원형, {width} × {height}mm"}
wrote:
  en: "{folder}: {cards} {cards|card|cards} in {pictures} {pictures|picture|pictures}, with {file}"
  ko: "{folder}: 카드 {cards}장(그림 {pictures}개, {file})"
removed:
  en: "Removed {count} {count|file|files} of the last export that this one doesn't have: {files}"
  ko: "전에 내보낸 파일 중 이번에 빠진 {count}개를 지웠습니다: {files}"
strays:
  en: "Also in the folder, no part of this export, and left alone ({count}): {files}"
  ko: "이번에 내보내지 않은 파일 {count}개가 폴더에 함께 있습니다. 그대로 두었습니다: {files}"
older-folders:
  en: "From an earlier export, and perhaps out of date: {folders}"
  ko: "전에 내보낸 폴더라 지금 내용과 다를 수 있습니다: {folders}"
next-png:
  en: quantities.csv gives each card's number of copies and its back.
  ko: 카드별 장수와 뒷면 그림은 quantities.csv에 적혀 있습니다.
next-mpc:
  en: Upload the pictures to MakePlayingCards, in the size and numbers that quantities.csv gives. Check the shop's proof before you order.
  ko: quantities.csv에 적힌 규격과 장수대로 MakePlayingCards에 그림을 올리세요. 주문하기 전에 업체의 미리 보기를 꼭 확인하세요.
next-tgc:
  en: Upload the pictures to a Poker Deck at The Game Crafter, in the numbers that quantities.csv gives. Check the shop's proof before you order.
  ko: quantities.csv에 적힌 장수대로 The Game Crafter의 Poker Deck에 그림을 올리세요. 주문하기 전에 업체의 미리 보기를 꼭 확인하세요.
next-tts:
  en: Copy the file named above, and the .png of the same name, into Tabletop Simulator's Saves/Saved Objects folder.
  ko: 위의 .json 파일과 같은 이름의 .png 파일을 테이블탑 시뮬레이터의 Saves/Saved Objects 폴더에 복사하세요.
next-vtt:
  en: Open a room at virtualtabletop.io, add the .vtt file to its games, and send your friends the room's address.
  ko: virtualtabletop.io에서 방을 열고 게임 목록에 .vtt 파일을 올린 다음, 방 주소를 친구들에게 보내세요.
room-sit: {en: Click to sit, ko: 눌러서 앉기}
room-hand: {en: Your hand, ko: 내 손패}
room-discards: {en: Discards, ko: 버린 카드 더미}
room-shuffle: {en: Shuffle, ko: 섞기}
room-deal: {en: Deal 1, ko: 한 장씩}
room-recall: {en: Recall, ko: 모으기}
local:
  en: Leave the other pictures where they are. They show on this computer only; to play online, host them and give --base-url.
  ko: 나머지 그림은 옮기지 마세요. 그림은 이 컴퓨터에서만 보입니다. 온라인으로 함께 하려면 그림을 웹에 올리고 --base-url에 그 주소를 적으세요.
upload:
  en: "Upload the other pictures, under the same names, to {url}"
  ko: "나머지 그림은 이름을 바꾸지 말고 이 주소에 올리세요: {url}"
