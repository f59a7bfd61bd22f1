"""What designers, and other card tools, call a card's fields, in a file of any format."""

import re
import unicodedata
from functools import lru_cache

from kitgen.model.text import LANGUAGE_NAMES

# Folded, and the likelier first: of two that could be the name or the text, the other stays the designer's own.
# These hold in every game, so a name added here would change what a stored game prints: add it to GUESSED.
ALIASES = {
    "id": "id 아이디 cardid 카드id",
    "name": "name 이름 cardname 카드이름 카드명 title cardtitle 제목 명칭",
    "count": (
        "count qty quantity copies num 수량 장수 매수 개수 갯수 카드수 카드수량 카드장수 카드매수 카드개수 "
        "cnt qnt qnty cardcount deckcount printcount numcards numcopies numberofcards numberofcopies ofcards ofcopies "
        "duplication duplicates anzahl quantité cantidad quantità quantidade"
    ),
    "text": "text 효과 cardtext 카드효과 rulestext 텍스트 description 설명 카드설명 desc",
    "picture": "picture 그림picture",
    "back": "back 뒷면",
}
# As `convert` heads their columns. 그림 alone is only guessed at.
KOREAN = {"name": "이름", "count": "수량", "text": "효과", "picture": "그림 (picture)", "back": "뒷면"}
# Taken in a lone file, and in a game that says `guess: true`. Any other game is only told of them.
GUESSED = {
    "name": "名前 名称 カード名 卡名 卡牌名称 名字 nom nombre nome naam namn nazwa název titel titre título название",
    "count": "枚数 数量 张数 張數 數量 aantal antal ilość počet menge exemplaires copias количество",
    "text": "効果 效果 テキスト 説明 说明 描述 texte texto testo tekst beschreibung descripción descrição текст",
    "picture": (
        "그림 image 이미지 사진 img pic photo cardimage 카드그림 카드이미지 "
        "frontimage 앞면그림 画像 图片 圖片 bild imagen imagem immagine"
    ),
    # As often words as a file's name.
    "art": (
        "art artwork illustration 삽화 일러스트 cardart portrait graphic イラスト 絵 icon 아이콘 symbol sprite texture"
    ),
    "back_text": "backtext textback backside cardback reverse 뒷면글 뒷면내용 뒷면효과 뒷면텍스트 카드뒷면 裏面 背面",
    "back_picture": "backpicture backimage backimg backart imageback cardbackimage 뒷면그림 뒷면이미지 뒷면사진",
}
# Fields that kitgen doesn't read, though they have a usual place on a card.
USUAL = {
    "cost": "cost 비용 코스트 price 가격 mana manacost 마나 energy 에너지",
    "value": "value points point vp victorypoints score 점수 승점 가치",
    "type": "type cardtype kind category class 종류 유형 타입 분류 카드종류 group",
    "flavor": "flavor flavour flavortext flavourtext quote lore story 대사 플레이버 배경설명 이야기",
}
# What only steers another program. These stay off the card wherever GUESSED is taken.
STEERING = re.compile(
    r"allowedlayout|override.+|(?:front|back)?(?:card)?(?:template|layout)(?:id|name|file)?|deckid|cardpos|sizehint"
    r"|css(?:class)?|(?:text|title|name)?font(?:size|name|family)?|(?:text|title|name)size"
    r"|(?:text|font|title|card|icon|bg|background|border|frame|fill|stroke)colou?r"
    r"|(?:art|image|img|picture)(?:x|y|scale|zoom|width|height|offset[xy]?)|[xy]offset|offset[xy]|템플릿|레이아웃|글꼴|글자크기"
)


def _ranked(names: dict[str, str]) -> dict[str, tuple[str, int]]:
    return {alias: (role, rank) for role, aliases in names.items() for rank, alias in enumerate(aliases.split())}


_ROLES, _GUESSED, _USUAL = _ranked(ALIASES), _ranked(GUESSED), _ranked(USUAL)
_ANY_LANGUAGE = "|".join(sorted(LANGUAGE_NAMES, key=len, reverse=True))
_LANGUAGE_LAST = re.compile(rf"(.+?)[\s_(\[-]+({_ANY_LANGUAGE})[)\]]?")
_LANGUAGE_FIRST = re.compile(r"(한국어|한글|국문|영어|영문|korean|english)[\s_]*(.+)")
_OF_A_FILE = re.compile("(.+?)(?:filename|filepath|file|path|name|key|id|url|link|src|파일명?|경로|주소)")
_REMARK = re.compile(r"\s*\((?:장|개|매|필수|선택|required|optional)\)$")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff\u00ad\u200e\u200f"))


def tidy(key: str) -> str:
    """Without the spaces and marks that can't be seen."""
    return " ".join(key.translate(_INVISIBLE).split())


def plain(key: str) -> str:
    return unicodedata.normalize("NFKC", tidy(key)).casefold()


@lru_cache(maxsize=4096)
def folded(key: str) -> str:
    """Letters and digits alone, so that `Card Name`, `card_name` and `ＣＡＲＤＮＡＭＥ` are one."""
    return re.sub(r"[\W_]+", "", _REMARK.sub("", plain(key)))


def _looked_up(key: str, names: dict[str, tuple[str, int]]) -> tuple[str, int]:
    return ("", 0) if key.startswith("_") or len(key) > 60 else names.get(folded(key), ("", 0))


@lru_cache(maxsize=4096)
def role_of(key: str) -> tuple[str, int]:
    """The field that `key` is a name for, or '', and how far down that field's names it stands."""
    return _looked_up(key, _ROLES)


def guessed_role_of(key: str) -> tuple[str, int]:
    """`frontImagePath` is a name for what `frontImage` is."""
    role, rank = _looked_up(key, _GUESSED)
    if not role and not key.startswith("_") and (file := _OF_A_FILE.fullmatch(folded(key))):
        role, rank = _GUESSED.get(file[1]) or _ROLES.get(file[1], ("", 0))
        return (role, rank + len(_GUESSED)) if role.endswith(("picture", "art")) else ("", 0)
    return role, rank


def usual_role_of(key: str) -> tuple[str, int]:
    return _looked_up(key, _USUAL)


def language_of(word: str) -> str:
    return LANGUAGE_NAMES.get(plain(word), "")


def split_language(key: str) -> tuple[str, str]:
    """`name_en`, `Name (EN)` and `영문 이름` as the name's key and 'en'. Anything else stays whole."""
    if len(key) <= 60:
        last, first = _LANGUAGE_LAST.fullmatch(plain(key)), _LANGUAGE_FIRST.fullmatch(plain(key))
        base, language = last.groups() if last else first.groups()[::-1] if first else ("", "")
        if role_of(base)[0] in ("name", "text"):
            return base, LANGUAGE_NAMES[language]
    return key, ""
