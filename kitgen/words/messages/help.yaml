usage: {en: "Usage: {line}", ko: "사용법: {line}"}
arguments: {en: "Arguments:", ko: "인수:"}
options: {en: "Options:", ko: "옵션:"}
commands: {en: "Commands:", ko: "명령:"}
help: {en: Show this help., ko: 이 도움말을 보여 줍니다.}
default: {en: "default: {value}", ko: "기본값: {value}"}
required: {en: required, ko: 필수}
at-least: {en: "{least} or more", ko: "{least} 이상"}
at-most: {en: "{most} or less", ko: "{most} 이하"}
between: {en: "{least} to {most}", ko: "{least}~{most}"}
bounds: {en: " ({bounds})", ko: "({bounds})"}
refused:
  en: "{complaint}\n{usage}\nFor more, run '{command} --help'."
  ko: "{complaint}\n{usage}\n자세한 설명은 '{command} --help'로 볼 수 있습니다."
no-such-command: {en: "There is no command '{typed}'. {hint}", ko: "'{typed}' 명령은 없습니다. {hint}"}
no-such-option: {en: "There is no option '{typed}'. {hint}", ko: "'{typed}' 옵션은 없습니다. {hint}"}
extra:
  en: "'{typed}' is more than this command takes. Put a name that has spaces in double quotes."
  ko: "'{typed}' 부분은 이 명령이 받지 않습니다. 띄어쓰기가 있는 이름은 큰따옴표로 묶어 주세요."
missing: {en: "{name} is missing. {about}", ko: "{name} 자리가 비어 있습니다. {about}"}
no-value: {en: "{name} takes no value.", ko: "{name} 옵션은 값 없이 씁니다."}
wants-value: {en: "{name} needs a value that it can use. {about}", ko: "{name} 뒤에 알맞은 값을 적어 주세요. {about}"}
wants-choice: {en: "{name} takes one of: {choices}.", ko: "{name} 뒤에는 다음 중 하나를 적어 주세요: {choices}."}
wants-whole: {en: "{name} takes a whole number{bounds}.", ko: "{name} 뒤에는 정수를 적어 주세요{bounds}."}
wants-number: {en: "{name} takes a number{bounds}.", ko: "{name} 뒤에는 숫자를 적어 주세요{bounds}."}
