help:
  en: Write a sheet that shows how far your printer's backs drift.
  ko: 양면 인쇄 때 뒷면이 얼마나 어긋나는지 재는 용지를 만듭니다.
lang: {en: "The sheet's language. Default: that of the messages.", ko: 용지에 쓸 언어. 적지 않으면 메시지와 같은 언어.}
out: {en: The folder to write to., ko: 저장할 폴더.}
done:
  en: Print {file} on both sides of one sheet at 100%, and follow the steps on it.
  ko: "{file} 파일을 종이 한 장의 양면에 배율 100%로 인쇄한 뒤, 적힌 순서대로 해 보세요."
