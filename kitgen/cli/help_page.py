"""What `--help` shows. typer's own page has English labels, and wraps as if Hangul were narrow."""

import re
import shutil
from collections.abc import Iterator, Sequence
from typing import Any

from kitgen.cli.console import cells_wide, language, words
from kitgen.words.agreement import agree, inserted
from kitgen.words.catalogue import entries

_WIDEST_PAGE, _WIDEST_TERM = 100, 26
_BLANK = re.compile(r"\b[A-Z]{3,}\b", re.ASCII)

Row = tuple[str, str]


def help_page(context: Any) -> str:
    command, width = context.command, max(50, min(shutil.get_terminal_size().columns, _WIDEST_PAGE) - 2)
    params = [param for param in command.get_params(context) if not param.hidden]
    sections = {
        "arguments": [(name_of(param), _about(param)) for param in params if _is_argument(param)],
        "options": [(_spelling(param), _about(param)) for param in params if not _is_argument(param)],
        "commands": [(name, inner.short_help) for name, inner in getattr(command, "commands", {}).items()],
    }
    lines = [usage_line(context), ""]
    lines += [f"  {line}".rstrip() for part in command.help.split("\n") for line in _wrapped(part, width - 2)]
    for title, rows in sections.items():
        lines += ["", words(f"help.{title}"), *_columns(rows, width)] if rows else []
    return "\n".join(lines)


def usage_line(context: Any) -> str:
    blanks = [name_of(param) for param in context.command.params if _is_argument(param)]
    pieces = (context.command_path, "[OPTIONS]", *(blanks if context.parent else ["COMMAND ..."]))
    return words("help.usage", line=worded(" ".join(pieces)))


def name_of(param: Any) -> str:
    return worded(param.metavar or param.name.upper()) if _is_argument(param) else str(max(param.opts, key=len))


def bounds_of(param: Any) -> str:
    least, most = (getattr(param.type, end, None) for end in ("min", "max"))
    if least is None:
        return "" if most is None else words("help.at-most", most=most)
    return words("help.at-least", least=least) if most is None else words("help.between", least=least, most=most)


def _is_argument(param: Any) -> bool:
    return bool(param.param_type_name == "argument")


def _spelling(option: Any) -> str:
    names = ", ".join(sorted([*option.opts, *option.secondary_opts], key=len))
    if option.is_flag:
        return names
    return f"{names} {worded(option.metavar or '|'.join(getattr(option.type, 'choices', ())) or 'VALUE')}"


def _about(param: Any) -> str:
    if "--help" in param.opts:
        return words("help.help")
    has_default = param.show_default and param.default is not None and not isinstance(param.default, bool)
    notes = (
        words("help.default", value=param.default) if has_default else "",
        bounds_of(param),
        words("help.required") if param.required else "",
    )
    return f"{param.help or ''} [{'; '.join(filter(None, notes))}]".removesuffix(" []")


def worded(text: str) -> str:
    """With the blanks, such as GAME and DIR, in the reader's language."""
    known, lang = entries("blank"), language()
    filled = _BLANK.sub(lambda blank: inserted(known[blank[0]][lang]) if blank[0] in known else blank[0], text)
    return agree(filled, lang)


def _columns(rows: Sequence[Row], width: int) -> Iterator[str]:
    first = min(max(cells_wide(term) for term, _ in rows), _WIDEST_TERM)
    for term, about in rows:
        if cells_wide(term) > first:
            yield f"  {term}"
            term = ""
        for line in _wrapped(about, width - first - 4):
            yield f"  {term}{' ' * (first - cells_wide(term))}  {line}".rstrip()
            term = ""


def _wrapped(text: str, width: int) -> list[str]:
    lines = [""]
    for word in worded(text).split():
        if lines[-1] and cells_wide(f"{lines[-1]} {word}") > width:
            lines.append("")
        lines[-1] = f"{lines[-1]} {word}".lstrip()
    return lines
