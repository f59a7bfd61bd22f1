bad-yaml:
  en: >-
    This line can't be understood: {typed}

    Write it as 'field: value', in line with the lines round it, and put text that holds symbols in quotes.
  ko: >-
    이 줄을 알아볼 수 없습니다: {typed}

    '항목: 값' 꼴로 적고 앞뒤 줄과 들여쓰기를 맞춰 주세요. 기호가 든 글은 따옴표로 감싸 주세요.
needs-quotes:
  en: "{why} Put the text in quotes.{lines}"
  ko: "{why} 글을 따옴표로 감싸 주세요.{lines}"
swallowed-text:
  en: >-
    Everything from # on is read as a comment, and is not printed. If it belongs to the text, put the text in quotes.
    If it is a comment, put two spaces before the # and one after.{lines}
  ko: >-
    # 뒤는 메모로 읽혀 인쇄되지 않습니다. 카드에 들어갈 글이라면 따옴표로 감싸 주세요.
    메모가 맞다면 # 앞을 두 칸, 뒤를 한 칸 띄워 주세요.{lines}
swallowed-colour:
  en: "A colour that starts with # is read as a comment. Put it in quotes.{lines}"
  ko: "#으로 시작하는 색은 메모로 읽힙니다. 따옴표로 감싸 주세요.{lines}"
curly-quotes:
  en: >-
    Curly quotes don't enclose text: they are part of it, and are printed. Type straight ones,
    in their place or, if you want them printed, round them.{lines}
  ko: >-
    둥근 따옴표는 글을 감싸는 표시가 아니어서 그대로 인쇄됩니다. 곧은 따옴표로 바꿔 주세요.
    둥근 따옴표까지 인쇄하려면 그 바깥을 곧은 따옴표로 감싸면 됩니다.{lines}
unclosed:
  en: "{why} is opened on this line and not closed, so the lines below are read as part of it.{lines}"
  ko: "이 줄에서 연 {why}를 닫지 않아 아래 줄까지 이어서 읽힙니다.{lines}"
tab-indent:
  en: "This line is indented with a tab, shown here as →. Use the space bar.{lines}"
  ko: "탭(→ 자리)으로 들여 쓴 줄입니다. 스페이스 바로 띄워 주세요.{lines}"
odd-space:
  en: "This line has a full-width (□) or no-break (·) space, which only looks like a space. Type it again.{lines}"
  ko: "빈칸처럼 보이는 전각 공백(□ 자리)이나 줄 바꿈 없는 공백(· 자리)이 있습니다. 지우고 스페이스 바로 띄워 주세요.{lines}"
wide-punctuation:
  en: "A mark on this line only looks like the plain - : or , that is needed, as a full-width one does.{lines}"
  ko: "- : , 기호를 쓸 자리에 전각 문자처럼 모양만 비슷한 기호가 있습니다. 영문 자판으로 다시 입력해 주세요.{lines}"
missing-space:
  en: "A space must follow the dash that starts a card, and the colon after a field's name.{lines}"
  ko: "카드를 시작하는 줄표(-)와 항목 이름 뒤의 쌍점(:) 다음에는 한 칸을 띄워야 합니다.{lines}"
missing-colon:
  en: "This line has no colon after the field's name. If it carries on the text above, indent it further instead.{lines}"
  ko: "항목 이름 뒤에 쌍점(:)이 없습니다. 윗줄에서 이어지는 글이라면 쌍점을 넣지 말고 더 들여 써 주세요.{lines}"
bad-indent:
  en: "This line does not start in the same column as the lines that it belongs with.{lines}"
  ko: "이 줄의 들여쓰기가 같은 묶음의 다른 줄과 맞지 않습니다.{lines}"
lost-dash:
  en: "A new card or item seems to start here, but its '- ' is missing. If none does, delete the line.{lines}"
  ko: "여기서 새 카드나 새 묶음이 시작되는 것 같은데 앞에 '- '가 없습니다. 잘못 들어간 줄이라면 지워 주세요.{lines}"
duplicate-key:
  en: "'{key}' is already given on line {line}. Delete one of the two. This one reads: {typed}"
  ko: "'{key}' 항목은 {line}번째 줄에 이미 있습니다. 둘 중 하나를 지워 주세요. 지금 줄: {typed}"
unknown-alias:
  en: "*{typed} repeats what is marked &{typed}, but nothing above is. If it is text, put it in quotes. {hint}"
  ko: "*{typed} 표시는 위에서 &{typed} 표시를 붙인 내용을 불러오는데, 그런 곳이 없습니다. 글이라면 따옴표로 감싸 주세요. {hint}"
bad-merge:
  en: "'<<' takes over the fields of another card. Mark that card with &base, and write '<<: *base' here."
  ko: "'<<'는 다른 카드의 항목을 물려받는 표시입니다. 그 카드에 &base를 붙이고 여기에는 '<<: *base'라고 적어 주세요."
second-document:
  en: A line of '---' above cuts the file in two. Delete it, or put '#' in front of it.
  ko: 위에 있는 '---' 줄에서 파일이 둘로 나뉩니다. 그 줄을 지우거나 앞에 '#'을 붙여 주세요.
control-character:
  en: This line holds an invisible character ({name}), most likely from pasting. Delete the line and type it again.
  ko: 이 줄에 보이지 않는 문자({name})가 있습니다. 붙여 넣을 때 딸려 온 것 같으니 줄을 지우고 다시 입력해 주세요.
bare-card:
  en: "This card is only words, where the others have fields. Say which field they are.{lines}"
  ko: "다른 카드와 달리 항목 이름 없이 글만 적혀 있습니다. 어느 항목인지 적어 주세요.{lines}"
slash-comment:
  en: "A line that starts with // was taken as a comment. In YAML, a comment starts with #.{lines}"
  ko: "//로 시작하는 줄을 메모로 읽었습니다. YAML에서는 메모를 #으로 시작합니다.{lines}"
unsure-shape:
  en: This can be read in two ways. {readings}
  ko: 두 가지로 읽을 수 있는 부분입니다. {readings}
