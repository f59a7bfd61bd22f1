"""Make the words around an inserted value agree with it.

Whoever fills a sentence wraps each value with `inserted`, and calls `agree` on the whole.
"""

import re

from kitgen.model.sentinels import LINK_END
from kitgen.model.sentinels import VALUE_END as END
from kitgen.model.sentinels import VALUE_START as START
from kitgen.words import english, korean

_AFTER = re.compile(f"{END}[{END}{LINK_END}*」』”’'\"`)\\]]*([가-힣]+)")
_BEFORE = re.compile(f'\\b([Aa])n? (?=[*“"]*{START}+(?::[\\w-]+: ?)?([^{END}]{{1,20}}))')


def inserted(value: str) -> str:
    return f"{START}{value}{END}"


def agree(sentence: str, lang: str) -> str:
    if START not in sentence:
        return sentence
    if lang == "ko":
        pieces, done = [], 0
        for match in _AFTER.finditer(sentence):
            word = sentence[max(0, match.start() - 60) : match.start(1)].replace(START, "").replace(END, "")
            pieces += [sentence[done : match.start(1)], korean.with_particle(word, match[1])]
            done = match.end()
        sentence = "".join(pieces) + sentence[done:]
    elif lang == "en":
        sentence = _BEFORE.sub(lambda match: match[1] + english.article(match[2])[1:] + " ", sentence)
    return sentence.replace(START, "").replace(END, "")
