damaged-release:
  en: This release can't be read. kitgen writes it and it is not meant to be edited; bring back its earlier copy, from git or a backup.
  ko: 릴리스 기록을 읽을 수 없습니다. kitgen이 쓰는 파일이라 직접 고치면 안 됩니다. git이나 백업에서 원래 파일을 되살려 주세요.
unreadable-release:
  en: "This release can't be opened ({reason}). Check that it is a file that you may read."
  ko: "릴리스 기록을 열 수 없습니다({reason}). 읽을 수 있는 파일인지 확인해 주세요."
newer-release:
  en: This release has format {format}, and this kitgen reads up to {known}. Update kitgen.
  ko: 이 릴리스 기록은 형식이 {format}인데, 지금 쓰는 kitgen은 {known}까지만 읽습니다. kitgen을 업데이트하세요.
one-language-changed:
  en: "{what} changed in {changed} but not in {unchanged}. Check that they still say the same."
  ko: "{what}: {changed} 글만 바뀌고 {unchanged} 글은 그대로입니다. 두 글의 뜻이 여전히 같은지 확인하세요."
