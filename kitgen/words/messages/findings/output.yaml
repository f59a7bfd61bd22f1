output-locked:
  en: This file can't be replaced, most likely because it is open. Close it in your PDF viewer and build again. The last output is untouched.
  ko: 이 파일이 열려 있어서 바꿀 수 없는 것 같습니다. PDF 뷰어에서 닫고 다시 실행해 주세요. 전에 만든 파일은 그대로 있습니다.
disk-full:
  en: The disk is full. Free some space and build again. The last output is untouched.
  ko: 디스크가 가득 찼습니다. 공간을 비우고 다시 실행해 주세요. 전에 만든 파일은 그대로 있습니다.
cannot-write:
  en: "Nothing can be written here ({reason}). Choose a folder that you may write to."
  ko: "이곳에는 저장할 수 없습니다({reason}). 쓸 수 있는 다른 폴더를 골라 주세요."
