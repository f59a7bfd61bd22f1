output-locked:
  en: This file can't be replaced, most likely because it is open. Close it in your PDF viewer and build again. The last output is untouched.
  ko: 이 파일이 열려 있어서 바꿀 수 없는 것 같습니다. PDF 뷰어에서 닫고 다시 실행해 주세요. 전에 만든 파일은 그대로 있습니다.
disk-full:
  en: The disk is full. Free some space and build again. The last output is untouched.
  ko: 디스크가 가득 찼습니다. 공간을 비우고 다시 실행해 주세요. 전에 만든 파일은 그대로 있습니다.
cannot-write:
  en: Nothing could be saved here. {reason} The last output is untouched.
  ko: 이곳에 저장하지 못했습니다. {reason} 전에 만든 파일은 그대로 있습니다.
unsafe-name:
  en: The file '{name}' would lie outside this folder, so nothing was written. Rename the card or deck, or remove the link that leads out.
  ko: "'{name}' 파일이 이 폴더 밖에 놓이게 되어 아무것도 저장하지 않았습니다. 카드나 덱의 id를 바꾸거나 밖으로 이어지는 링크를 지워 주세요."
not-our-file:
  en: This seems to be a file of yours, which kitgen won't write over. Nothing was written. Choose another folder with --out.
  ko: 직접 만든 파일로 보여 덮어쓰지 않았고, 다른 파일도 저장하지 않았습니다. --out으로 다른 폴더를 골라 주세요.
