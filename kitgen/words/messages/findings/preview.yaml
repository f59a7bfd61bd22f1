preview-fault:
  en: "This save could not be shown. {said}"
  ko: "방금 저장한 내용을 보여 줄 수 없습니다. {said}"
