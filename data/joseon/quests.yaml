# 방문(榜文) 카드. needs: 필요한 직업과 장수. reward: fame(명성), treasure(보물).
# 글 속의 {card:archer}는 그 카드의 이름으로 바뀌고, 바로 뒤의 조사도 이름에 맞춰집니다.
# Quests. needs: jobs and how many of each. reward: fame, treasure or both.
# In a story, {card:archer} becomes that card's name, and {cards:archer} its plural.

# 원작에 나오는 다섯 장. 조건은 원작의 것입니다. / The source's five; their needs are the source's.
- id: bandits
  name: {ko: 산적 토벌, en: Rout the Bandits}
  needs: {archer: 2, swordsman: 2}
  reward: {fame: 4}  # [키트 ours]
  text:
    ko: "새재에 산적이 들끓어 장삿길이 끊겼다. 이들을 칠 {card:archer}와 {card:swordsman}을 모은다."
    en: "Bandits hold the high pass and trade has stopped. The magistrate calls for {cards:archer} and {cards:swordsman}."

- id: military-exam
  name: {ko: 무과 시험, en: The Military Exam}
  needs: {martial-artist: 2}
  reward: {fame: 2}  # [키트 ours]
  text:
    ko: "올가을 훈련원에서 무과를 연다. 가문마다 이름난 {card:martial-artist}를 내보내라."
    en: "The military examination is held this autumn. Let every clan send its best {cards:martial-artist}."

- id: scriptures
  name: {ko: 불전 편찬, en: Compile the Scriptures}
  needs: {monk: 1, scholar: 1}
  reward: {fame: 1}  # [원작 source]
  text:
    ko: "간경도감에서 불경을 새로 엮는다. 뜻을 풀 {card:monk}와 글을 다듬을 {card:scholar}를 찾는다."
    en: "The Sutra Office wants a {card:monk} to explain the text and a {card:scholar} to polish it."

- id: contract
  name: {ko: 암살 의뢰, en: A Contract}
  needs: {assassin: 1}
  reward: {treasure: 1}  # [원작 source]
  text:
    ko: "그믐밤에 일을 맡을 {card:assassin}을 구한다. 까닭은 묻지 말 것. 값은 가보로 치른다."
    en: "Wanted: an {card:assassin}, for a moonless night. Ask no questions. Payment is a family heirloom."

- id: slave-trader
  name: {ko: 노비상인, en: The Slave Trader}
  needs: {lowborn: 2}
  reward: {treasure: 1}  # [원작 source]
  text:
    ko: "나루터의 상인이 {card:lowborn}을 사들인다. 문서는 따지지 않고, 값은 귀한 물건으로 쳐준다."
    en: "A dealer at the ferry is buying {cards:lowborn}. He asks for no papers and pays in rare goods."

# 여기부터는 모두 이 키트에서 지었습니다. 먼저 명성을 주는 의뢰. / The rest are ours. First, quests for fame.
- id: tiger-hunt
  name: {ko: 호랑이 사냥, en: The Tiger Hunt}
  needs: {archer: 2}
  reward: {fame: 2}
  text:
    ko: "인왕산 범이 또 민가에 내려왔다. 착호군과 함께 산에 오를 {card:archer}를 구한다."
    en: "The tiger of Mount Inwang has come down again. {cards:archer} are wanted to join the royal hunters."

- id: merchant-escort
  name: {ko: 상단 호위, en: Guard the Caravan}
  needs: {swordsman: 2}
  reward: {fame: 2}
  text:
    ko: "송상의 인삼 짐이 의주로 떠난다. 길을 지켜 줄 {card:swordsman}에게 후히 사례하겠다."
    en: "The Kaesong guild sends its ginseng north to Uiju, and will pay {cards:swordsman} well to walk beside it."

- id: village-school
  name: {ko: 서당 훈장, en: The Village School}
  needs: {scholar: 2}
  reward: {fame: 2}
  text:
    ko: "훈장이 세상을 떠나 글 읽는 소리가 끊겼다. 아이들을 가르칠 {card:scholar}를 모신다."
    en: "The old teacher has died and the schoolroom is silent. The village begs {cards:scholar} to come."

- id: rain-rite
  name: {ko: 기우제, en: Pray for Rain}
  needs: {monk: 2}
  reward: {fame: 2}
  text:
    ko: "석 달째 비가 없어 논바닥이 갈라졌다. 밤새 경을 읽어 줄 {card:monk}를 청한다."
    en: "Three dry months have cracked the paddies. The farmers ask for {cards:monk} to chant through the night."

- id: dano-wrestling
  name: {ko: 단오 씨름판, en: Festival Wrestling}
  needs: {martial-artist: 1, storyteller: 1}
  reward: {fame: 1}
  text:
    ko: "단옷날 황소를 걸고 씨름판을 벌인다. 샅바를 잡을 {card:martial-artist}와 흥을 돋울 {card:storyteller}은 오라."
    en: "An ox is the prize at the Dano fair. We need a {card:martial-artist} for the ring and a {card:storyteller} for the crowd."

- id: ice-harvest
  name: {ko: 한강 채빙, en: Cut the River Ice}
  needs: {lowborn: 1, martial-artist: 1}
  reward: {fame: 1}
  text:
    ko: "한강이 얼었으니 서빙고를 채운다. 얼음을 뜰 {card:lowborn}과 져 나를 {card:martial-artist}를 구한다."
    en: "The Han has frozen and the icehouse is empty. Wanted: a {card:lowborn} to saw and a {card:martial-artist} to haul."

- id: night-patrol
  name: {ko: 도성 순라, en: The Night Patrol}
  needs: {swordsman: 1, archer: 1}
  reward: {fame: 1}
  text:
    ko: "인경이 울린 뒤에도 담 넘는 자가 많다. 포도청에서 순라를 돌 {card:swordsman}과 {card:archer}를 뽑는다."
    en: "Too many climb walls after the curfew bell. The police bureau will hire a {card:swordsman} and an {card:archer}."

- id: story-book
  name: {ko: 이야기책 필사, en: Copy a Romance}
  needs: {storyteller: 1, scholar: 1}
  reward: {fame: 1}
  text:
    ko: "세책점에 새 이야기가 동났다. {card:storyteller}이 풀어놓으면 {card:scholar}가 받아 적을 것."
    en: "The lending shop is out of new tales. It needs a {card:storyteller} to tell one and a {card:scholar} to write it down."

- id: beacon
  name: {ko: 봉수대 수비, en: Hold the Beacon}
  needs: {archer: 2, lowborn: 1}
  reward: {fame: 3}
  text:
    ko: "북변의 봉화가 이틀째 오르지 않는다. 망을 볼 {card:archer}와 불을 지필 {card:lowborn}을 보내라."
    en: "The northern beacon has been dark two nights. Send {cards:archer} to keep watch and a {card:lowborn} to tend the fire."

- id: tax-barge
  name: {ko: 조운선 호송, en: Escort the Grain Fleet}
  needs: {swordsman: 2, martial-artist: 1}
  reward: {fame: 3}
  text:
    ko: "세곡 실은 배를 수적이 노린다. 경창까지 함께 탈 {card:swordsman}과 {card:martial-artist}를 모집한다."
    en: "Pirates are eyeing the tax rice. {cards:swordsman} and a {card:martial-artist} are to sail with it to the capital."

- id: temple-repair
  name: {ko: 산사 중창, en: Rebuild the Temple}
  needs: {monk: 1, lowborn: 2}
  reward: {fame: 3}
  text:
    ko: "산불에 대웅전이 내려앉았다. 시주를 모을 {card:monk}와 기와를 나를 {card:lowborn}을 기다린다."
    en: "Fire has brought down the great hall. We need a {card:monk} to gather alms and {cards:lowborn} to carry tiles."

- id: annals
  name: {ko: 실록 옮기기, en: Save the Annals}
  needs: {scholar: 2, swordsman: 1}
  reward: {fame: 3}
  text:
    ko: "전주 사고에 난리가 닥친다. 실록을 산속으로 옮길 {card:scholar}와 길을 열 {card:swordsman}이 시급하다."
    en: "War is nearing the archive. {cards:scholar} must take the annals into the hills, with a {card:swordsman} to clear the way."

- id: monk-army
  name: {ko: 승병 조련, en: Drill the Temple Guard}
  needs: {monk: 2, martial-artist: 1}
  reward: {fame: 3}
  text:
    ko: "남한산성을 지킬 승군을 꾸린다. 뜻있는 {card:monk}와 봉술을 가르칠 {card:martial-artist}는 모여라."
    en: "Namhan Fortress needs a garrison: willing {cards:monk}, and a {card:martial-artist} to teach them the staff."

- id: mask-play
  name: {ko: 산대놀이, en: The Mask Play}
  needs: {storyteller: 1, lowborn: 1, martial-artist: 1}
  reward: {fame: 3}
  text:
    ko: "송파장에 탈판을 세운다. 입담 좋은 {card:storyteller}, 북 치는 {card:lowborn}, 재주넘는 {card:martial-artist}를 찾는다."
    en: "Songpa market stages a mask play: a {card:storyteller} to jest, a {card:lowborn} to drum, a {card:martial-artist} to tumble."

- id: archery-rite
  name: {ko: 향사례, en: The Rite of the Bow}
  needs: {archer: 2, scholar: 1}
  reward: {fame: 3}
  text:
    ko: "향교에서 활쏘기로 예를 익힌다. 사대에 설 {card:archer}와 홀기를 읽을 {card:scholar}를 청한다."
    en: "The county school holds its archery rite, and invites {cards:archer} to shoot and a {card:scholar} to lead the ceremony."

- id: famine-relief
  name: {ko: 기민 구휼, en: Feed the Hungry}
  needs: {monk: 1, scholar: 1, lowborn: 1}
  reward: {fame: 3}
  text:
    ko: "보릿고개에 굶는 이가 넘친다. 죽을 쑬 {card:monk}, 장부를 맡을 {card:scholar}, 쌀을 질 {card:lowborn}을 구한다."
    en: "The spring famine is here. Wanted: a {card:monk} to cook, a {card:scholar} for the ledger, a {card:lowborn} to bring the rice."

- id: coastal-raid
  name: {ko: 왜구 격퇴, en: Repel the Raiders}
  needs: {swordsman: 2, archer: 1, martial-artist: 1}
  reward: {fame: 4}
  text:
    ko: "남해 포구에 왜선이 닿았다. {card:swordsman}이든 {card:archer}든 {card:martial-artist}든 싸울 이는 군영으로 오라."
    en: "Raiders have landed in the south. Every {card:swordsman}, {card:archer} and {card:martial-artist} is called to the naval base."

- id: embassy
  name: {ko: 통신사 수행, en: Join the Embassy}
  needs: {scholar: 1, monk: 1, swordsman: 1, archer: 1}
  reward: {fame: 4}
  text:
    ko: "바다 건널 사행을 꾸린다. 필담할 {card:scholar}와 {card:monk}, 호위할 {card:swordsman}과 {card:archer}를 천거하라."
    en: "The embassy to Japan needs a {card:scholar} and a {card:monk} to talk, and a {card:swordsman} and an {card:archer} to guard them."

- id: fortress
  name: {ko: 화성 축성, en: Build the Fortress}
  needs: {lowborn: 2, martial-artist: 1, monk: 1}
  reward: {fame: 4}
  text:
    ko: "수원에 새 성을 쌓는다. 돌 다룰 {card:lowborn}과 {card:martial-artist}, 단청할 {card:monk}에게 품삯을 준다."
    en: "Walls are rising at Suwon. Wages for {cards:lowborn} and a {card:martial-artist} to lay stone, and a {card:monk} to paint the gates."

# 보물을 주는 의뢰 / Quests for treasure
- id: ledger
  name: {ko: 장부 빼내기, en: The Missing Ledger}
  needs: {thief: 1}
  reward: {treasure: 1, fame: 2}
  text:
    ko: "감사가 오기 전에 관아의 장부가 사라져야 한다. 손 빠른 {card:thief}은 뒷문으로 오라."
    en: "A certain ledger must vanish before the governor arrives. A quick {card:thief} should come to the back door."

- id: secret-letter
  name: {ko: 밀서 가로채기, en: Intercept a Letter}
  needs: {spy: 1}
  reward: {treasure: 1, fame: 2}
  text:
    ko: "반대 당파의 밀서가 오늘 밤 도성을 나간다. 먼저 읽어 올 {card:spy}를 찾는다."
    en: "The rival faction's letter leaves the city tonight. Wanted: a {card:spy} to read it first."

- id: tomb-robbery
  name: {ko: 고분 도굴, en: The Old Tomb}
  needs: {thief: 1, lowborn: 1}
  reward: {treasure: 1, fame: 2}
  text:
    ko: "옛 무덤에 금붙이가 묻혔다 한다. 땅을 팔 {card:lowborn}과 들어갈 {card:thief}에게 한몫 준다."
    en: "They say gold lies in the old mound. A share for the {card:lowborn} who digs and the {card:thief} who goes in."

- id: smuggling
  name: {ko: 국경 잠상, en: Over the Border}
  needs: {spy: 1, archer: 1}
  reward: {treasure: 1, fame: 2}
  text:
    ko: "압록강 너머로 몰래 넘길 짐이 있다. 길을 아는 {card:spy}와 망볼 {card:archer}를 구한다."
    en: "Some goods must cross the Yalu unseen. Wanted: a {card:spy} who knows the ford and an {card:archer} as lookout."

- id: vendetta
  name: {ko: 대를 이은 원한, en: An Old Grudge}
  needs: {assassin: 1, swordsman: 1}
  reward: {treasure: 1, fame: 2}
  text:
    ko: "아비를 모함한 자가 귀양에서 풀려난다. 길목을 지킬 {card:assassin}과 {card:swordsman}에게 가산을 내놓겠다."
    en: "The man who framed my father returns from exile. All I own to the {card:assassin} and {card:swordsman} who meet him."

- id: forged-lineage
  name: {ko: 족보 위조, en: A Forged Lineage}
  needs: {scholar: 1, storyteller: 1}
  reward: {treasure: 1, fame: 2}
  text:
    ko: "돈은 많으나 조상이 아쉽다. 내력을 지어낼 {card:storyteller}과 족보에 적어 넣을 {card:scholar}를 모신다."
    en: "Rich, but short of ancestors. Seeking a {card:storyteller} to invent them and a {card:scholar} to write them in."
