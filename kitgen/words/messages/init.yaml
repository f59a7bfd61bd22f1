help:
  en: Copy the bundled games into a folder, to edit them. Overwrites nothing.
  ko: 기본 게임을 고쳐 쓸 수 있게 폴더에 복사합니다. 이미 있는 파일은 덮어쓰지 않습니다.
folder: {en: The folder to copy into., ko: 복사해 넣을 폴더.}
done:
  en: Copied {copied} {copied|file|files}, and left {kept} as they were. Edit a game in {data}/, then run 'kitgen build' in the folder above it.
  ko: 파일 {copied}개를 복사하고, 이미 있던 {kept}개는 그대로 두었습니다. {data}/ 안의 게임을 고친 다음, data 폴더가 있는 곳에서 'kitgen build'를 실행하세요.
