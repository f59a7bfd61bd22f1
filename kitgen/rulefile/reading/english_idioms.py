"""How an English rulebook says things, put as the grammar reads them. Each table is tried from the top."""

import re
from typing import Final

from kitgen.rulefile.reading.masking import Idioms

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_OWN = r"(?:(?:my|your|their|the) )?"
PLACE: Final = r"(?:(?:any|every|each|that|next|the) )?(?:[^ ()]+'s |my |your |their )?(?:<zone>|hand)"
_CARDS = "(?:cards?|<word>(?: cards?)?)"
_HAS = "(?:has|have|holds)"
_MORE_CARDS = r"(?:(?:,|,? and|,? or) (?:an? |\d+ )?<word>)*"
_ONE_CARD = rf"(?:it|this card|that card|<term>|(?:the )?(?:top|bottom)(?: card)? of {PLACE})"
_PLAYER = r"(?:me|you|target|them|(?:the )?(?:each|every|that|next|previous|current|first) (?:player|opponent))"
_MOVES = "(?:move|put|draw|discard|take|give|pay|play|use|show|reveal|choose|look at|swap)s?"
_NUMBER = r"(?P<number>\d{1,9})"
_REST = "(?= where | if |,| and | then |$)"  # of the line, after a step's object
_HOW_MANY = r"(?:a|an|one|\d+)"
_COINS = r"\d+ <counter>"
_ALIKE = "(?:(?:of|with) the same|in a run of)"


def _has_set(found: re.Match[str]) -> str:
    measure = "longest run of" if "run" in found[4].lower() else "most alike"
    return f"{measure} {found[5]} of {found[1]} {'<' if found[2] else '>='} {found[3]}"


def _at_least(found: re.Match[str]) -> str:
    """`has 3` is 3 or more, so every bound is that or its denial."""
    how, number = found["how"].lower(), int(found["number"])
    below = any(word in how for word in ("fewer", "less", "most", "under"))
    past = how.endswith(("than", "over", "under")) != below
    return f"has {'no ' * (below != bool(found['no']))}{number + past}"


def _leads(found: re.Match[str]) -> str:
    most = "highest" if found["how"].lower() in ("most", "highest") else "lowest"
    what = found["what"] or "count"
    measure = f"{what} of {found['zone']}" if found["zone"] else found["what"] or "count of hand"
    return f"is {'not ' * bool(found['no'])}in (players with {most} {measure})"


NUMBERS: Final[Idioms] = {f"<<({'|'.join(_NUMBERS)})>>": lambda found: str(_NUMBERS.index(found[1].lower()) + 2)}
PHRASES: Final[Idioms] = {
    **NUMBERS,
    r"<<(top|bottom)( \d+| <term>)?( cards?)? from ": r"\1\2\3 of ",
    r"<<(?:is|are) (?:greater|higher|larger) than>>": ">",
    r"<<(?:is|are) (?:lower|fewer|smaller) than>>": "<",
    r"<<(?:is the same as|is equal to|equals)>>": "=",
    r"(?<=[^ (]) (times|plus|minus)(?= )": lambda found: {"t": " *", "p": " +", "m": " -"}[found[1][0].lower()],
    r"<<half (?:of )?((?:my |your |their |\S+'s )?(?:<counter>|<zone>))>>": r"(\1 / 2)",
    "<<runs out>>": "is empty",
    "<<both (?=.* and )": "",
    "<<contains>>": "holds",
    r"<<reaches(?= \S+ <name>)": "has",
    "<<reaches>>": ">=",
    "<<(?:don't|doesn't|do not|does not) have (?:any )?": "has no ",
    rf"<<(?:someone|somebody|anyone|anybody|a player)(?='s | {_HAS} )": "any player",
    "<<everyone(?= has )": "every player",
    "<<opponents(?= have )(?<!all opponents)": "every opponent",
    rf"<<an opponent(?= {_HAS} |'s <name> (?:is|{_HAS}|[<>=!]))": "any opponent",
    rf"<<(?:nobody|no one|no player)(?='s | {_HAS} )": "not any player",
    rf"<<no opponent(?='s | {_HAS} )": "not any opponent",
    rf"<<{_HAS} (?:(?:an? )?<word>, )+(?:(?:an? )?<word> )?and (?:an? )?<word>>>": (
        lambda found: re.sub(",(?: and)? ", " and ", found[0])
    ),
    rf"<<there (?:is|are) ([^(),]{{1,60}}?) (?:in|on) ({PLACE})>>": r"\2 has \1",
    rf"<<{_HAS} (?P<no>no )?the (?P<how>most|highest|fewest|least|lowest) "
    rf"(?:cards|(?P<what><name>)(?: cards)?)(?: (?:in|on|of) {_OWN}(?P<zone><zone>))?>>": _leads,
    "<<there is an? (<counter>)>>": r"\1",
    "<<there is no (<counter>)>>": r"not \1",
    f" {_HAS} more (<counter>) than (?=(?:the )?(?:<counter>|<term>))": r"'s \1 > ",
    f" {_HAS} (?:fewer|less) (<counter>) than (?=(?:the )?(?:<counter>|<term>))": r"'s \1 < ",
    rf" {_HAS} (more|fewer|less) (?:cards in {_OWN})?(<name>) than (?:(?:any|every) (?:opponent|other player)|(\S+))": (
        lambda found: (
            f"'s {found[2]} {'>' if found[1].lower() == 'more' else '<'} {found[3] or 'every opponent'}'s {found[2]}"
        )
    ),
    f"<<{_HAS} (?P<no>no )?(?P<how>more than|over|fewer than|less than|under|at most) {_NUMBER}>>": _at_least,
    f"<<{_HAS} (?P<no>no )?{_NUMBER} (?P<how>or fewer|or less)>>": _at_least,
    rf"<<({_HAS} (?:no )?)(?:at least (\S+)|(\S+) or more)(?= )": r"\1\2\3",
    rf" ({_HAS} (?:no )?(?:exactly )?(?:\S+ )?{_CARDS}{_MORE_CARDS}(?: (?:of the same|in a run of) <field>)?) "
    f"(?:in|on) {_OWN}(<zone>)>>": r"'s \2 \1",
    rf"<<(i|you|they|target|player|opponent) (?={_HAS} (?:no )?\S+ cards {_ALIKE} <field>)": r"\1's hand ",
    rf"<<({PLACE}) {_HAS} (no )?(\S+) (?:cards )?({_ALIKE}) (<field>)>>": _has_set,
    r"<<(number of|count of|total|sum of|highest|lowest|different|most|fewest) (<name>) (?:in|on) ": r"\1 \2 of ",
    rf"<<(with (?:the )?(?:most|fewest)) cards in {_OWN}": r"\1 count of ",
    rf"<<with (?:a )?(higher|lower) (<field>) than ({_ONE_CARD})>>": (
        lambda found: f"where {found[2]} {'>' if found[1].lower() == 'higher' else '<'} {found[2]} of {found[3]}"
    ),
    rf"<<(?:with|of) the same (<field>) as ({_ONE_CARD})>>": r"where \1 = \1 of \2",
    r"<<with (?:an? )?(<field>) (?:of )?(?=\d)": r"where \1 is ",
}

_VERBS = {"steal": "take", "spend": "pay", "return": "put", "place": "put", "refill": "fill", "pick": "choose"}

STEPS: Final[Idioms] = {
    f"<<({'|'.join(_VERBS)})(s?)(?= )": lambda found: _VERBS[found[1].lower()] + found[2],
    "^then,? ": "",
    "<<((?:from|in) (?:my |your |the )?opponent's (?:(?! if ).)+?) their ": r"\1 opponent's ",
    " even if (?:they are )?out$": " even when out",
    r"^(.+) unless (.+)": r"\1 if not (\2)",
    rf"<<({_HOW_MANY}) (?:more|extra|additional) (?=cards?>>|<name>)": r"\1 ",
    rf"<<({_MOVES}) any (?=\d)": r"\1 ",
    rf"<<({_MOVES}) any card>>": r"\1 1 card",
    rf"^((?:\S+ ){{0,2}})((?:gain|lose|pay)s?) ({_COINS}(?:,? (?:or )?{_COINS})*,? or {_COINS})(?= if |$)": (
        lambda found: found[1] + " or ".join(f"{found[2]} {one}" for one in re.split(",? or |, ", found[3]))
    ),
    rf"<<({_MOVES} {_HOW_MANY}) (<word>) or (?:an? )?(<word>)>>(?!.* where )": r"\1 card where (\2 or \3)",
    r"<<((?:give|pay)s?) them (?=\d|an? )": r"\1 target ",
    "<<another card>>": "1 card",
    "<<another player>>": "an opponent",
    rf"<<({_HOW_MANY}) random ({_CARDS})": r"\1 \2 at random",
    rf"<<keep(s?) ({_HOW_MANY})(?: cards?)?(?: of them)?(?=,| and | then |$)": r"take\1 \2 from them",
    "<<one (?=of (?:them|those cards|the rest)>>)": "1 ",
    rf"<<({_HOW_MANY}|any)(?: cards?)? of (them|those cards|the rest)>>": r"\1 from \2",
    r"<<(discards? (?:(?!<counter>| if ).)+?(?:,| and| then) draws?) (?:as|that) many(?: cards)?(?=,| and | then |$)": (
        r"\1 (count of them)"
    ),
    rf"<<((?:put|play|move)s? (?:(?! to \D| where | if | for ).)+?) "
    rf"on (?=(?:the )?(?:top|bottom) |{PLACE}>>)": r"\1 to ",
    rf"<<((?:give|deal|pay)s?) ({_PLAYER}) ((?:{_HOW_MANY}|all|it)>>.*?){_REST}": r"\1 \3 to \2",
    r"<<((?:gain|lose|pay)s?) (<counter>) equal to (.+?)(?= if |, | and | then |$)": r"\1 (\3) \2",
    r"<<((?:draw|discard)s?) cards equal to (.+?)(?= if |, | and | then |$)": r"\1 (\2)",
    r"<<(pays? its <name>) in (?=<counter>)": r"\1 ",
    r"<<((?:lose|pay)s?) (half (?:of )?(?:my|your|their) (<counter>))>>(?! <counter>)": r"\1 \2 \3",
    r"<<(discards?) half (?:of )?((?:my|your|their) <zone>)>>": r"\1 (count of \2 / 2) from \2",
    rf"<<(discards?) down to (.+?)(?: cards?)?{_REST}": lambda found: f"{found[1]} (count of hand - ({found[2]}))",
    rf"<<draw(s?) (?:back up to|until (?:i|you|they) have) (\S+)(?: cards?)?"
    f"(?: in {_OWN}<zone>)?": r"fill\1 hand to \2",
    "^(?:<field>|guess) a card (?:in|from) ": "choose name from ",
    rf"<<({_MOVES}) (?:every|each) card in ": r"\1 all cards in ",
    rf"<<({_MOVES} (?:{_HOW_MANY}|any) {_CARDS}) in (?={PLACE}(?: to | with |{_REST}))": r"\1 from ",
    rf"<<the card with the (\S+ <field>) (?:from|in) ({PLACE})": r"1 from \2 with \1",
    r"^take (\S+ <counter>) from (each .+?)(?= if |$)": r"\2 gives \1 to me",
    "<<(rolls?) a die>>": r"\1 6",
    "(^|, | and | then )(?:(?:i|you) )?become the (<counter>)": r"\1set \2 to me",
    "^(target|that player) becomes the (<counter>)": r"set \2 to \1",
}
