"""How a Korean rulebook says things, put as the grammar reads them. Each table is tried from the top."""

import re
from typing import Final

from kitgen.rulefile.reading.for_each import counted
from kitgen.rulefile.reading.masking import Idioms, pattern
from kitgen.words.korean import conjugated

_PLACE = r"(?:내 |자기 |[^ (]+의 )?<zone>"
_CARD = rf"(?P<card>[그이] 카드|{_PLACE}(?:의? 맨 위의?|의) 카드|<term>)"
_OWNER = "(?:(?P<who>내|나|대상|그 플레이어)[가이는은의]? )?"
_HOW_MANY = r"(?:\d+|한|두|세|네|다섯) ?[장개점]?"
IN_PIECES: Final = r"(<counter>)[을를이가]? (?:\d+|한|두|세|네|다섯) ?개"
_SAME = r"\g<field>가 \g<card>의 \g<field>와 "


def _owner(found: re.Match[str]) -> str:
    return {None: "자기", "내": "나"}.get(found["who"], found["who"])


def _leads(found: re.Match[str]) -> str:
    most = "많은" if found["how"] in "많높" else "적은"
    return f"{_owner(found)}가 ({found['what']}이 가장 {most} 플레이어)에 있"


PHRASES: Final[Idioms] = {
    "<<(?:누군가[의가]?|한 명이라도) (?=<name>)": "어느 플레이어의 ",
    "<<나를 (?:제외한|뺀) (?:모든 )?(?:플레이어|사람)들?": "모든 상대",
    rf'(<zone>에) ("?<name>"?|카드)(?: 카드)? ({_HOW_MANY}(?: 이상)?)[이가] (?=[있없])': r"\1 \2가 \3 ",
    rf"(<zone>)에 (?:있는 |남은 )?카드가 (?={_HOW_MANY}(?:>>|이))": r"\1가 ",
    r"(<word>) 카드(?=가 \S+ (?:이상 )?[있없])": r"\1",
    "<<(?:한 장도|하나도) (?=없)": "",
    "(<zone>[이가]) (?:다 |모두 )?(?:떨어지|떨어졌|떨어질|바닥나|바닥났|바닥날)(?=으?면|고|거나|음|$)": r"\1 비었",
    "(<zone>[이가]) (?:모두|둘 다) (?=비|빌|없)": r"\1 ",
    r"(\d[점개장]?)에 도달하(?=면|고|거나)": r"\1 이상이",
    r"(\d[점개장]?)[을를] 넘으?(?=면|고|거나)": r"\1 초과이",
    r"<<(\d+)라운드(?=이|면|일 )": r"라운드가 \1",
    r"의 (\d+)배": r" * \1",
    "의 절반": " / 2",
    "[을를] 가장 많이 가지고 있": "이 가장 많",
    rf"<<{_OWNER}(?P<what>(?:<zone>의 )?<name>)[이가] 가장 (?P<how>[많높적낮])(?=으면|다면|음)": _leads,
    rf"(<counter>|<word>) ({_HOW_MANY}(?: 이상)?)[을를] (?=가지고 있)": r"\1을 \2 ",
    rf"<<{_OWNER}(<counter>)[을를] ((?:{_HOW_MANY} )?(?:이상 )?)가지고 (?=있)": (
        lambda found: f"{_owner(found)}의 {found[2]}이 {found[3]}"
    ),
    rf"<<{_OWNER}(<word>)[을를] ((?:{_HOW_MANY} )?(?:이상 )?)가지고 (?=있)": (
        lambda found: f"{_owner(found)}의 손패에 {found[2]}이 {found[3]}"
    ),
    f"(<zone>)에 (?:(<field>)[이가] 같은 카드|같은 (<field>)(?:의 카드)?)[이가] (?={_HOW_MANY} (?:이상 )?[있없])": (
        r"\1의 \2\3 최다 장수가 "
    ),
    f"(<zone>)에 (<field>)[이가] 연속(?:인|된|되는) 카드가 (?={_HOW_MANY} (?:이상 )?[있없])": r"\1의 \2 최장 연속이 ",
    rf"(<zone>)에 (<word>)이?나 (<word>)(?: 카드)?[이가] (?={_HOW_MANY} (?:이상 )?[있없])": r"\1(\2 또는 \3)의 장수가 ",
    r"(<zone>)(?:의|에 있는) (<word>)이?나 (<word>)": r"\1(\2 또는 \3)",
    f"<<{_CARD}[와과] (?P<field><field>)이?나 (?P<other><field>)[이가] 같": (
        _SAME + r"같거나 \g<other>가 \g<card>의 \g<other>와 같"
    ),
    f"<<{_CARD}[와과] (?P<field><field>)[이가] (?=같|다[르른])": _SAME,
    f"<<(?P<field><field>)[이가] {_CARD}[와과] (?=같|다[르른])": _SAME,
    f"<<{_CARD}[와과] (?P<how>같은|다른) (?P<field><field>)의(?= )": _SAME + r"\g<how>",
    f"<<{_CARD}보다 (?P<field><field>)[이가] ": r"\g<field>가 \g<card>의 \g<field>보다 ",
    f"<<(?P<field><field>)[이가] {_CARD}보다 ": r"\g<field>가 \g<card>의 \g<field>보다 ",
    "<<(나|대상)보다 (<name>)[이가] ": r"\2이 \1의 \2보다 ",
    "(<name>)[이가] (나|대상)보다 ": r"\1이 \2의 \1보다 ",
    r"<<(<field>) (\d+) (이하|이상)[의인] ": r"\1이 \2 \3인 ",
    "<<([그이] 카드)를 주인(?=의|에게)": r"\1를 \1의 주인",
    "(<zone>)(?:의|에 있는) 모든 (<word>[이가은는]) ": r"\1의 \2 ",
}

_SUBJECT = r"(?P<who>(?:각자 |(?:모든 |각 )?(?:대상|상대|플레이어|나)[이가은는] (?:각자 )?)?)"
_COINS = f"<counter> {_HOW_MANY}"
_OR = "(?:이?나| 또는)"


def _one_of(found: re.Match[str]) -> str:
    """Only a clause that stands alone is rewritten, or the clauses beside it would go to one option."""
    stem = {"버": "버리", "치": "치르", "냅": "내", "낸": "내"}.get(found["verb"][0], found["verb"])
    return found["who"] + "거나 ".join(f"{one}을 {stem}" for one in re.split(f"(?:{_OR}|,) ", found["options"])) + "기"


def _as_many(found: re.Match[str]) -> str:
    """As many as the cards that were discarded, so not after a counter."""
    return found[0] if pattern("<counter>").search(found.string) else f"{found[1]}(그 카드들의 장수)만큼 "


def _for_each(found: re.Match[str]) -> str:
    things = counted(found["things"])
    things = things if found["per"] in ("1", "한 ") else f"({things}) / {found['per']}"
    return f"{found['who']}{found['what'] or '점수'}을 ({things}) * {found['number']}만큼 "


# With no place named, the kind alone gets the message that asks for one.
PER_KIND: Final[Idioms] = {f"<<(<word>) 카드 (?={_HOW_MANY}(?:당|마다))": r"\1 "}
STEPS: Final[Idioms] = {
    **PER_KIND,
    rf"(<zone>)(?:의|에 있는) (?=<word>이?나 <word> (?:카드 )?{_HOW_MANY}[을 ])": r"\1에서 ",
    "(?<!모든 )(?<!각 )<<상대방?[가는이은] (?:(?:각자|각각|모두) |(?=.*씩))": "모든 상대가 ",
    "(크|높|작|낮|이)고,? (<field>)[이가] 같은 (?=카드)": (
        lambda found: f"{conjugated(found[1], 'after').removesuffix(' 뒤')} 같은 {found[2]}의 "
    ),
    "<<뽑아서? (?=그 ?중|그 가운데)": "뽑고 ",
    "(<<버(?:리고|린 뒤|린 다음),? )(?:그|버린 ?|버린 (?:수|장수)|같은 (?:수|장수))만큼 (?:카드를 )?(?=뽑)": _as_many,
    "<<그 ?(?:중|가운데)(?:에서|서|에)? ": "그 카드들에서 ",
    "<<(나머지(?: 카드)?)[은는] ": r"\1를 ",
    rf"^{_SUBJECT}(?P<options>(?:{_COINS}(?:{_OR}|,) )*{_COINS}{_OR} {_COINS})[을를]? "
    r"(?P<verb>얻|받|잃|버[리립린]|치[르릅른]|[내냅낸])\S*$": _one_of,
    rf"<<(<counter>(?:[,와과] <counter>)+)[을를] (?:각각? )?({_HOW_MANY})씩": (
        lambda found: "와 ".join(f"{one} {found[2]}" for one in re.split("[,와과] ", found[1])) + "를"
    ),
    rf"<<(<word>)이?나 (<word>) (?:카드 )?(?={_HOW_MANY})(?!\S+ ?[장개](?:당|마다))": r"(\1 또는 \2)인 카드 ",
    "<<아무 카드나 ": "카드를 ",
    rf"^{_SUBJECT}((?:(?![면고] ).)+) (?:1|한 )[장개명](?:당|마다) (?:카드 )?(\d+)장[을씩]* (?=뽑)": (
        lambda found: f"{found[1]}카드를 ({counted(found[2])}) * {found[3]}만큼 "
    ),
    "^(?:그리고|그 ?(?:다음|뒤|후)에?|이어서),? ": "",
    "<<잘 (?=섞)": "",
    "에 (?:넣고|넣어) (?=섞)": "에 ",
    "(<zone>)(?:의|에 있는) 모든 카드를 ": r"\1의 카드를 모두 ",
    "(<zone>)(?:의|에 있는) 모든 (<word>[을를]) ": r"\1에서 \2 모두 ",
    "(<zone>)(?:의|에 있는) (<word>[을를]) ": r"\1에서 \2 ",
    "(<zone>에서 <field>[이가] 가장 \\S+ 카드)를 (?!모두|전부)": r"\1 1장을 ",
    rf"^(모든 상대)에게서 (<counter>)[을를]? ({_HOW_MANY})씩을? (?:가져|빼앗|받)\S*$": r"\1가 나에게 \2 \3 주기",
    "<<(<counter>)의 절반을 ": r"(\1 / 2)만큼 \1을 ",
    "<<(<zone>)의 절반을 ": r"\1에서 (\1의 장수 / 2)만큼 ",
    rf"^{_SUBJECT}(?P<things>(?:(?![면고] ).)+) (?P<per>\d+|한 )[장개명](?:당|마다) "
    r"(?:(?P<what><counter>)[을를]? )?(?P<number>\d+)(?(what)|점)\S* ": _for_each,
    "<<(?:(?:내가|나는) |^)(<counter>)[이가] (?:됩니다|되기|된다)$": r"\1을 나로 정하기",
    "<<(대상|그 플레이어)[이가은는] (<counter>)[이가] (?:됩니다|되기|된다)$": r"\2을 \1으로 정하기",
}
