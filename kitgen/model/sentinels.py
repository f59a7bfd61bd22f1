"""Characters that stand for something while a text is worked on.

They are halves of surrogate pairs, which no file's text decodes to, so nothing that a designer types is taken for one.
"""

VALUE_START, VALUE_END = "\udf00", "\udf01"  # around a value put into a sentence, whose neighbours must agree with it
BLOCK_START, BLOCK_END = "\udf02", "\udf03"  # around the number of a block that a document's template drew
BOLD, ITALIC = "\udf04", "\udf05"  # each turns its style on or off
LINK_START, LINK_TEXT, LINK_END = "\udf06", "\udf07", "\udf08"  # before a link's address, before its words, after them

_SYNTAX, _INERT = "|\n&\\", "\udf10\udf11\udf12\udf13"
PROTECT = str.maketrans(_SYNTAX, _INERT, "\r" + BLOCK_START + BLOCK_END)  # a value, from being read as Markdown
UNPROTECT = str.maketrans(_INERT, _SYNTAX, VALUE_START + VALUE_END)


def absent_from(text: str) -> str:
    """For a parser that refuses surrogates: a private-use character that the text has neither typed nor escaped."""
    typed, escaped = set(text), {part[:8].upper() for part in text.split("\\U")}
    free = (chr(code) for code in range(0xF0000, 0x10FFFE) if chr(code) not in typed and f"{code:08X}" not in escaped)
    return next(free, "\n")
