bad-check:
  en: This check can't be made. {reason}
  ko: 이 검사는 할 수 없습니다. {reason}
check-empty:
  en: "This check states nothing. Add one of: {statements}."
  ko: "이 검사에는 확인할 내용이 없습니다. 다음 중 하나를 넣어 주세요: {statements}."
check-count:
  en: "{cards} has {count} {count|card|cards}, and should have {wanted}. Mend the cards' 'count', or the check at {check}.{why}"
  ko: "{cards} 카드가 {count}장입니다(기준: {wanted}). 카드의 'count'나 검사({check})를 고쳐 주세요.{why}"
check-sum:
  en: "In {cards}, '{field}' adds up to {sum}, and should be {wanted}. Mend the cards, or the check at {check}.{why}"
  ko: "{cards} 카드의 '{field}' 합계가 {sum}입니다(기준: {wanted}). 카드나 검사({check})를 고쳐 주세요.{why}"
check-range:
  en: "'{field}' of '{card}' is {number}, and should be {wanted}. Mend it, or the check at {check}.{why}"
  ko: "'{card}' 카드의 '{field}' 값이 {number}입니다(기준: {wanted}). 이 값이나 검사({check})를 고쳐 주세요.{why}"
check-no-number:
  en: "'{field}' of '{card}' is '{typed}', but a check needs a number there. Write one, or leave the card out with 'where'.{why}"
  ko: "'{card}' 카드의 '{field}' 값('{typed}')이 수가 아니어서 검사할 수 없습니다. 수로 고치거나 'where'로 이 카드를 검사에서 빼 주세요.{why}"
check-no-value:
  en: "'{card}' has no '{field}', which the check at {check} needs. Add it, or leave the card out with 'where'.{why}"
  ko: "'{card}' 카드에 검사({check})에 필요한 '{field}' 항목이 없습니다. 항목을 넣거나 'where'로 이 카드를 검사에서 빼 주세요.{why}"
check-name:
  en: "'{field}' of '{card}' names '{typed}', which is no card of {deck}. {hint}{why}"
  ko: "'{card}' 카드의 '{field}' 항목에 적은 '{typed}' 카드는 {deck} 덱에 없습니다. {hint}{why}"
check-left-out:
  en: "'{field}' of '{card}' names '{typed}', of which {deck} has no copy. Raise that card's 'count', or name another.{why}"
  ko: "'{card}' 카드의 '{field}' 항목에 적은 '{typed}' 카드가 {deck} 덱에 한 장도 없습니다. 그 카드의 'count'를 늘리거나 다른 카드를 적어 주세요.{why}"
check-deal:
  en: "{cards} has {count} {count|card|cards}, too few for {players} players, who need up to {needed}. Add {lacking}, deal fewer, or seat fewer.{why}"
  ko: "{cards} 카드가 {count}장뿐이라 {players}명일 때 모자랍니다(최대 {needed}장 필요). {lacking}장을 더 넣거나, 나눠 주는 장수나 인원을 줄여 주세요.{why}"
check-chance:
  en: "The chance of {holding} in {draw} {draw|card|cards} of {cards} is {chance}, and should be {wanted}. Change the cards' 'count', or the check.{why}"
  ko: "{cards}에서 {draw}장을 뽑을 때 조건({holding})에 맞을 확률이 {chance}입니다(기준: {wanted}). 카드의 'count'나 검사를 고쳐 주세요.{why}"
