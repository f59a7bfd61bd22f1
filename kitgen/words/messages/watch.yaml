waiting:
  en: Waiting for the next save. Ctrl-C stops.
  ko: 파일을 저장하면 다시 만듭니다. 끝내려면 Ctrl+C를 누르세요.
waiting-for-mend:
  en: Mend that and save, and it will be built again. Ctrl-C stops.
  ko: 고쳐서 저장하면 다시 만듭니다. 끝내려면 Ctrl+C를 누르세요.
changed:
  en: "{time} Changed: {files}"
  ko: "{time} 바뀐 파일: {files}"
