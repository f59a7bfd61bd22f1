"""Jinja's sandbox, narrowed to a list of what is allowed, and paying from a budget for every value that it touches."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from types import BuiltinMethodType, MethodType
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, nodes, pass_context
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Cycler, Namespace
from jinja2.visitor import NodeTransformer

from kitgen.render.book.budget import ITEM, Overspent, foresee, paid, size_of, spend
from kitgen.render.book.growth import FILTERS, STRING_METHODS, Estimate, foresee_operation

MOST_NODES = 50_000
_CALL_COST = 250
_PAID, _SPEND = "(paid)", "(spend)"  # filters that no template can spell
_NO_VALUE = (nodes.TemplateData, nodes.Slice, nodes.NSRef)
# These pay for themselves, or give a truth or one of their operands. Each node more makes compiling slower.
_PAID_ALREADY = (nodes.Getattr, nodes.Filter, nodes.Test, nodes.Compare, nodes.Not, nodes.And, nodes.Or, nodes.CondExpr)


class OtherFileError(TemplateSyntaxError):
    """An include, an import or an extends."""


class _Namespace(Namespace):
    def __repr__(self) -> str:
        return "namespace"  # what it holds is paid for only when it is read


class _Metering(NodeTransformer):
    """Sends each expression through a filter that takes the context, so that none is worked out while compiling."""

    def __init__(self) -> None:
        self.seen = 0

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        self.seen += 1
        if self.seen > MOST_NODES:
            raise Overspent
        if isinstance(node, nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends):
            raise OtherFileError(type(node).__name__, node.lineno)
        self.generic_visit(node)
        if isinstance(node, nodes.CallBlock):
            node.call = node.call.node  # type: ignore[assignment]  # it has to stay a call
        if isinstance(node, nodes.Output):
            letters = sum(len(part.data) for part in node.nodes if isinstance(part, nodes.TemplateData))
            return [nodes.ExprStmt(_through(_SPEND, nodes.Const(letters), node.lineno), lineno=node.lineno), node]
        is_value = isinstance(node, nodes.Expr) and not isinstance(node, _NO_VALUE + _PAID_ALREADY)
        return _through(_PAID, node, node.lineno) if is_value and getattr(node, "ctx", "load") == "load" else node


def _through(name: str, node: nodes.Node, line: int) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=line)


def _bounded(function: Callable[..., Any], estimate: Estimate) -> Callable[..., Any]:
    passed = getattr(function, "jinja_pass_arg", None)  # Jinja then puts its context before the value

    def bounded(*arguments: Any, **named: Any) -> Any:
        value, *further = arguments[1:] if passed else arguments
        foresee(estimate(value, [*further, *named.values()]))
        result = function(*arguments, **named)
        return _gathered(result) if isinstance(result, Iterator) else paid(result)

    if passed:
        bounded.jinja_pass_arg = passed  # type: ignore[attr-defined]
    return bounded


def _gathered(items: Iterator[Any]) -> list[Any]:
    """As a list, since the size of what is still to come can't be told."""
    gathered, size = [], 0
    for item in items:
        spend(cost := size_of(item) + ITEM)
        foresee(size := size + cost)
        gathered.append(item)
    return gathered


def _of_numbers(test: Any) -> Callable[..., bool]:
    """These tests use %, which would format a string."""
    return lambda value, *further, **named: not isinstance(value, str) and test(value, *further, **named)


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**", "%"))

    def __init__(self, finalize: Callable[[Any], Any]) -> None:
        # Autoescape is on only so that a macro's Markdown, which comes as Markup, can be told from a value.
        super().__init__(
            autoescape=True,
            undefined=StrictUndefined,
            finalize=finalize,
            trim_blocks=True,
            lstrip_blocks=True,
            optimized=False,
        )
        self.filters = {name: _bounded(self.filters[name], estimate) for name, estimate in FILTERS.items()}
        self.filters[_PAID] = pass_context(lambda _, value: paid(value))
        self.filters[_SPEND] = pass_context(lambda _, cost: spend(cost))
        self.tests |= {name: _of_numbers(self.tests[name]) for name in ("odd", "even", "divisibleby")}
        self.globals = {name: self.globals[name] for name in ("range", "cycler", "joiner")}
        self.globals |= {"namespace": _Namespace, "dict": lambda *pairs, **named: dict(*pairs, **named)}

    def metered(self, source: str) -> Template:
        if source.count("{{") + source.count("{%") > MOST_NODES:  # known before the cost of parsing
            raise Overspent
        return self.from_string(_Metering().visit(self.parse(source)))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if attr.startswith("_"):
            return False
        if isinstance(obj, str):
            return attr in STRING_METHODS
        if isinstance(obj, Mapping):
            return attr in ("get", "items", "keys", "values")
        if isinstance(obj, list | tuple | range):
            return attr in ("count", "index", "start", "stop", *getattr(obj, "_fields", ()))
        if isinstance(obj, LoopContext | Namespace | Cycler):
            return True
        return is_dataclass(obj) and any(field.name == attr for field in fields(obj))

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        """Jinja asks this of every attribute, before `is_safe_attribute`."""
        text = value.__self__ if isinstance(value, MethodType | BuiltinMethodType) else None
        if not isinstance(text, str) or (name := value.__name__) not in STRING_METHODS:
            return None
        method = super().wrap_str_format(value) or value
        bounded = _bounded(lambda _, *arguments, **named: method(*arguments, **named), STRING_METHODS[name])
        return lambda *arguments, **named: bounded(text, *arguments, **named)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return paid(super().getitem(obj, argument))  # filters and format() look things up by themselves

    def getattr(self, obj: Any, attribute: str) -> Any:
        return paid(super().getattr(obj, attribute))

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        spend(_CALL_COST)
        return super().call(context, function, *arguments, **named)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        foresee_operation(operator, left, right)
        return super().call_binop(context, operator, left, right)
