"""typer's commands, with their help and their complaints about a command line in the designer's language."""

import glob
import math
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NoReturn

import typer
from typer.core import TyperCommand, TyperGroup

from kitgen.cli import console
from kitgen.cli.help_page import bounds_of, help_page, name_of, usage_line, worded
from kitgen.model import Message, UsageError
from kitgen.model.spelling import hint

WRONG_USAGE = 2


class Command(TyperCommand):
    allow_extra_args = True  # so that they are refused here, in our own words

    def get_help(self, ctx: Any) -> str:
        return help_page(ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if extra := _parsed(super().parse_args, ctx, args):
            _refuse(ctx, Message.of("help.extra", typed=" ".join(extra)))
        for param in self.params:
            value = ctx.params.get(param.name)
            if isinstance(value, float) and not math.isfinite(value):  # nan lies outside no range
                _refuse(ctx, _wanted(param))
        return []


class Commands(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return help_page(ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args in ([], ["--"]):
            console.note(help_page(ctx))
            raise typer.Exit(WRONG_USAGE)
        return _parsed(super().parse_args, ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands:
            _refuse(ctx, Message.of("help.no-such-command", typed=args[0], hint=hint(args[0], self.commands)))
        return super().resolve_command(ctx, args)


def expanded(args: Sequence[str]) -> Iterator[str]:
    """What Windows' shells leave to the program. Brackets are plain letters, or `cards[1].csv` would be cards1.csv."""
    for arg in args:
        if sys.platform != "win32" or os.path.lexists(arg):
            yield arg
        else:
            named = os.path.expandvars(os.path.expanduser(arg))  # noqa: PTH111
            yield from sorted(glob.glob(named.replace("[", "[[]"), recursive=True)) or [named]  # noqa: PTH207


def _parsed(parse: Callable[[Any, list[str]], list[str]], context: Any, args: list[str]) -> list[str]:
    try:
        return parse(context, args)
    except typer.BadParameter as fault:
        param: Any = fault.param
        wanted = _wanted(param)
        if not fault.message:  # nothing was given for it
            wanted = Message.of("help.missing", name=name_of(param), about=worded(param.help or ""))
        _refuse(context, wanted)
    except typer.TyperException as fault:
        typed = getattr(fault, "option_name", "")
        known = {name: param for param in context.command.get_params(context) for name in param.opts if name[0] == "-"}
        if typed not in known:
            _refuse(context, Message.of("help.no-such-option", typed=typed, hint=hint(typed, known)))
        _refuse(context, Message.of("help.no-value", name=typed) if known[typed].is_flag else _wanted(known[typed]))


def _wanted(param: Any) -> Message:
    name, bounds = name_of(param), bounds_of(param)
    if choices := getattr(param.type, "choices", ()):
        return Message.of("help.wants-choice", name=name, choices=list(choices))
    kind = {"int": "whole", "float": "number"}.get(param.type.name.split()[0])
    if kind:
        return Message.of(f"help.wants-{kind}", name=name, bounds=bounds and Message.of("help.bounds", bounds=bounds))
    return Message.of("help.wants-value", name=name, about=worded(param.help or ""))


def _refuse(context: Any, complaint: Message) -> NoReturn:
    raise UsageError(
        Message.of("help.refused", complaint=complaint, usage=usage_line(context), command=context.command_path)
    )
