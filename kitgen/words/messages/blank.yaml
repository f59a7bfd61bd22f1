# What stands for a value in --help.
ADDRESS: {en: ADDRESS, ko: 주소}
BOT: {en: BOT, ko: 봇}
CARDS: {en: CARDS, ko: 카드}
COMMAND: {en: COMMAND, ko: 명령}
DECK: {en: DECK, ko: 덱}
DIR: {en: DIR, ko: 폴더}
FILES: {en: FILES, ko: 파일}
GAME: {en: GAME, ko: 게임}
HIGH: {en: HIGH, ko: 최대}
LOW: {en: LOW, ko: 최소}
NAME: {en: NAME, ko: 이름}
OPTIONS: {en: OPTIONS, ko: 옵션}
VALUE: {en: VALUE, ko: 값}
WORDS: {en: WORDS, ko: 목표}
