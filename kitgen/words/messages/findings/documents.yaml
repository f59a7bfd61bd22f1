document-too-long:
  en: This file has {count} characters, and a rulebook may have {most}. Shorten it from this line on.
  ko: 이 파일은 {count}자인데, 규칙서는 {most}자까지만 쓸 수 있습니다. 이 줄부터는 한도를 넘으니 내용을 줄여 주세요.
bad-link:
  en: "The link to '{typed}' leads nowhere. Start it with https:// or mailto:, or write # and a heading of this file."
  ko: "'{typed}' 링크는 열 수 없습니다. 주소를 https://나 mailto:로 시작하거나, # 뒤에 이 파일에 있는 제목을 적어 주세요."
