did-you-mean:
  en: Did you mean '{meant}'?
  ko: 혹시 '{meant}' 아닌가요?
one-of:
  en: "Use one of: {names}."
  ko: "다음 중에서 골라 주세요: {names}."
none:
  en: There are none to choose from yet.
  ko: 아직 고를 수 있는 것이 없습니다.
file-absent:
  en: Check that it is there, and that its name is spelt the same.
  ko: 파일이 제자리에 있는지, 이름이 맞는지 확인해 주세요.
file-held:
  en: Another program holds it, or you may not open it. Close it there and try again.
  ko: 다른 프로그램이 쓰고 있거나 열 권한이 없습니다. 그 프로그램에서 닫고 다시 해 보세요.
read-only:
  en: The folder is read-only, or not yours to write to. Choose another with --out.
  ko: 읽기 전용이거나 쓸 권한이 없는 폴더입니다. --out으로 다른 폴더를 골라 주세요.
name-taken:
  en: A file has the name that a folder needs, or a folder that of a file. Move it away, or choose another folder with --out.
  ko: 같은 이름의 파일이나 폴더가 자리를 차지하고 있습니다. 다른 곳으로 옮기거나 --out으로 다른 폴더를 골라 주세요.
name-too-long:
  en: The name is too long. Shorten it, or choose a shorter folder with --out.
  ko: 이름이 너무 깁니다. 이름을 줄이거나 --out으로 경로가 짧은 폴더를 골라 주세요.
system-says:
  en: 'The system says "{said}". Choose another folder with --out.'
  ko: 운영 체제가 알린 내용은 "{said}"입니다. --out으로 다른 폴더를 골라 주세요.
add-language: {ko: "'{lang}: …' 항목을 넣어 주세요.", en: "Add '{lang}: …'."}
