deck:
  en: "{deck}, deck"
  ko: "{deck} 더미"
discards:
  en: "{deck}, discards"
  ko: 버린 {deck}
open-quests:
  en: Open quests
  ko: 펼쳐진 의뢰
hand:
  en: Hand
  ko: 손패
open-cards:
  en: Open cards
  ko: 오픈한 카드
treasures:
  en: Treasures
  ko: 보물
changed:
  en: Open, now a {job}
  ko: "{job}가 된 오픈 카드"
board:
  en: Board, fame {fame}
  ko: 명성판(명성 {fame})
box:
  en: Not in play
  ko: 쓰지 않는 카드
standing:
  en: Fame {fame} of {win}, hand limit {limit}
  ko: 명성 {fame}/{win}, 손패 한도 {limit}장
crowned:
  en: "Crown: {side}"
  ko: "[{side}]"
quest-terms:
  en: "Quest '{quest}': {needs} → {rewards}"
  ko: "의뢰 '{quest}': {needs} → {rewards}"
need:
  en: "{job} ×{count}"
  ko: "{job} {count}장"
reward-fame:
  en: "{count} fame"
  ko: 명성 {count}
reward-treasure:
  en: "{count} {count|treasure|treasures}"
  ko: 보물 {count}장
aimed:
  en: "{move}, on seat {seat}"
  ko: "{seat}번 자리 가문에 {move}"
open:
  en: Open a {card}
  ko: "{card} 오픈하기"
done:
  en: Open no more
  ko: 오픈 마치기
quest:
  en: Do the quest '{quest}'
  ko: 의뢰 '{quest}' 처리하기
use:
  en: Use {ability} with the {card} in hand
  ko: 손에 든 {card}로 {ability} 사용하기
use-open:
  en: Use {ability} with the open {card}
  ko: 오픈한 {card}로 {ability} 사용하기
use-treasure:
  en: Use the treasure {card}
  ko: 보물 {card} 사용하기
target:
  en: Aim at seat {seat}
  ko: "{seat}번 자리 가문 노리기"
buy:
  en: Take a hand card from seat {seat}
  ko: "{seat}번 자리 가문의 손패 1장 가져오기"
block:
  en: Block with a {card}
  ko: "{card}로 막기"
allow:
  en: Do not block
  ko: 막지 않기
side:
  en: Take the crown as {side}
  ko: "{side} 면 고르기"
pass:
  en: Pass
  ko: 차례 넘기기
pick-hand:
  en: Discard a card from their hand, unseen
  ko: 상대 손패 1장을 보지 않고 뽑아 버리기
pick-treasure:
  en: Take their {card}
  ko: 상대의 {card} 가져오기
pick-take-open:
  en: Take their open {card}
  ko: 상대가 오픈한 {card} 가져오기
pick-discard-any:
  en: Discard their open {card}
  ko: 상대가 오픈한 {card} 버리기
pick-search:
  en: Open a {card} from the deck
  ko: 더미에서 {card}를 골라 오픈하기
pick-change-job:
  en: Make an open {card} a {job}
  ko: 오픈한 {card}를 {job}로 바꾸기
pick-any-quest:
  en: Pay with an open {card}
  ko: 오픈한 {card} 내기
pick-purge:
  en: Name the job {card}
  ko: "{card} 지목하기"
stuck-quests:
  en: no open quest can be met from the talent deck
  ko: 펼쳐진 의뢰 가운데 인재 덱으로 채울 수 있는 것이 없습니다
stuck-deck:
  en: every talent is open or in a hand, so nobody can draw
  ko: 인재 카드가 모두 오픈되거나 손에 들려 있어 더 뽑을 카드가 없습니다
stuck-rewards:
  en: no quest gives fame
  ko: 명성을 주는 의뢰가 없습니다
stuck-fame:
  en: fame comes too slowly to reach {fame}
  ko: 명성이 너무 더디게 올라 {fame}에 이르지 못합니다
