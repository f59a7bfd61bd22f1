"""A stranger's rulebook ends with a finding, whatever it tries."""

import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from kitgen.files.workspace import find_source
from kitgen.model import GameError, Place
from kitgen.pipeline.print_job import faces_of
from kitgen.project.project import open_project
from kitgen.render.book import budget
from kitgen.render.book.template import run_template
from kitgen.words.agreement import agree
from tests.support import findings, places, write

GAME = {
    "data/g/game.yaml": "title: G\nlanguages: [en]\n",
    "data/g/deck.yaml": "- {name: Guard, cost: 2}\n- {name: Thief, cost: 1}\n",
}
BIG = "{% set big = 'x' * 100000 %}"
DOUBLING = "{%% set ns = namespace(x=%s) %%}{%% for i in range(60) %%}{%% set ns.x = %s %%}{%% endfor %%}"


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    faces = faces_of(open_project(find_source("g", write(tmp_path_factory.mktemp("game"), GAME))), "en")
    faces.named("guard", "front", Place(""))
    return lambda source: agree(run_template(source, Place("rules.en.md"), faces, {})[0], "en")


def refused(run, source):
    with pytest.raises(GameError) as raised:
        run("# Rules\n" + source)
    [found] = raised.value.findings
    return found


@pytest.mark.parametrize(
    "source",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        BIG + "{% for a in big %}{% for b in big if false %}{% endfor %}{% endfor %}",
        "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{% for a in [1, 2] recursive %}{{ loop([1, 2]) }}{% endfor %}",
        "{% block b %}{{ self.b() }}{% endblock %}",
        "{{ 'x' * 10 ** 9 }}",
        "{{ 10 ** 9 * [0] }}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ ([[0] * 9999] * 9999)|string }}",
        DOUBLING % ("'xx'", "ns.x ~ ns.x"),
        DOUBLING % ("[1]", "ns.x + ns.x"),
        DOUBLING % ("[1]", "[ns.x, ns.x]"),
        DOUBLING % ("3", "ns.x * ns.x"),
        "{{ '%999999999d' % 1 }}",
        "{{ '%.999999999f'|format(1) }}",
        "{{ '{:>999999999}'.format(1) }}",
        "{{ ('{:>999999999}'|safe|attr('format'))(1) }}",
        BIG + "{{ ('{0}' * 9999).format(big) }}",
        BIG + "{{ ('%(a)s' * 9999) % {'a': big} }}",
        BIG + "{{ ('{0.a}' * 2000).format(namespace(a=big)) }}",
        "{{ 'x'|center(999999999) }}",
        "{{ 'x'['ljust'](999999999) }}",
        "{{ 'x'.zfill(999999999) }}",
        "{{ ['x']|map('center', width=999999999)|first }}",
        "{{ ('x\n' * 9999)|indent(99999) }}",
        BIG + "{{ big|replace('x', big) }}",
        BIG + "{{ big.replace('', big) }}",
        BIG + "{{ big.join(big) }}",
        BIG + "{{ range(9999)|map('string')|join(big) }}",
        BIG + "{{ ([namespace(a=big)] * 9999)|join(attribute='a') }}",
        BIG + "{{ ([[]] * 9999)|map('default', big, true)|join }}",
        "{{ [1]|batch(999999999, 0)|list }}",
        "{{ [1]|slice(999999999)|list }}",
        "{{ 1|round(999999999, 'ceil') }}",
        "{{ ([[0]] * 50000)|sum(start=[]) }}",
        "{% filter center(999999999) %}x{% endfilter %}",
        "{% set kept %}{% for i in range(99999) %}" + "x" * 9999 + "{% endfor %}{% endset %}",
        BIG + "{% macro m() %}{% for i in range(9999) %}{{ big }}{% endfor %}{% endmacro %}{% set kept = m() %}",
        "{% for i in range(99999) %}Many words.{% endfor %}",
        "{{ cards(['guard'] * 50000) }}",
        "{{ cards('guard', width=1e300) }}",
        "{{ figure('card', 1e9, 'nan'|float) }}",
        "{% set row = cards(['guard'] * 500) %}{% for i in range(9999) %}{{ row }}{% endfor %}",
        "{% for i in range(40) %}{{ columns() }}{% endfor %}",
        "|a" * 300 + "\n" + "|-" * 300 + "\n|" * 300,
        "{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}",
        "{{ 1 }}" * 70000,
    ],
    ids=lambda source: source[-60:],
)
def test_time_and_memory_are_bounded(run, source, monkeypatch):
    monkeypatch.setattr(budget, "WHOLE_BUDGET", budget.WHOLE_BUDGET // 20)  # only to be quick
    monkeypatch.setattr(budget, "MOST_SECONDS", 1e9)  # the count alone has to stop it
    tracemalloc.start()
    try:
        assert refused(run, source).code == "endless-template"
        assert tracemalloc.get_traced_memory()[1] < 30 << 20
    finally:
        tracemalloc.stop()


def test_the_clock_stops_what_the_count_lets_through_in_any_thread(run, monkeypatch):
    monkeypatch.setattr(budget, "MOST_SECONDS", 0)
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(refused, run, "{{ game.title }}").result().code == "endless-template"


@pytest.mark.parametrize(
    "source",
    [
        "{{ ''.__class__ }}",
        "{{ card.__globals__ }}",
        "{{ card('guard')._value }}",
        "{{ '{0._scope}'.format(game) }}",
        "{{ cycler.__init__ }}",
        "{{ self._TemplateReference__context }}",
        "{{ back('guard').shapes }}",
        "{{ sign('+')[0][0].font.shaper }}",
        "{{ (sign('+')|list)[0] }}",
        "{{ [sign('+')]|map(attribute='shapes')|join }}",
        "{{ (1).to_bytes(999999999) }}",
        "{{ 'x\t'.expandtabs(999999999) }}",
        "{{ '{:{}}'.format(1, 999999999) }}",
        "{{ '%*d' % (999999999, 1) }}",
        "{{ 'x x'|wordwrap(1) }}",
        "{{ lipsum(999999999) }}",
        "{{ [].append(1) }}",
    ],
)
def test_nothing_but_data_can_be_reached(run, source):
    found = refused(run, source)
    assert found.code in ("bad-template", "unknown-in-template") and found.place.line == 2


@pytest.mark.parametrize(
    "tag", ["include '%s'", "include '%s' ignore missing", "extends '%s'", "import '%s' as x", "from '%s' import x"]
)
def test_no_other_file_is_brought_in(tmp_path, tag):
    secret = write(tmp_path, {"secret.md": "SECRET"}) / "secret.md"
    folder = write(tmp_path / "work", GAME | {"templates/g/rules.en.md": f"# G\n\n{{% {tag % secret.as_posix()} %}}\n"})
    assert places(findings(folder, "g")) == [("template-include", "rules.en.md", 3)]


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("{{ decks.deck.cards|sort(attribute='cost')|join(', ') }}", "Thief, Guard"),
        ("{{ decks.deck.cards|map(attribute='cost')|map('int')|sum * 2 ** 3 % 7 }}", "3"),
        (
            "{% for cost, alike in decks.deck.cards|groupby('cost') %}{{ cost }}{{ alike[0] }}{% endfor %}",
            "1Thief2Guard",
        ),
        ("{{ '%03d %s' % (7, 'up') }} {{ '{:.1%} {n}'.format(0.5, n=1) }} {{ '%d'|format(2) }}", "007 up 50.0% 1 2"),
        ("{{ 'a-b'.split('-')|reverse|join|upper }}{{ '-'.join(['c', 'd']).replace('c', 'e')[:-1] }}", "BAe-"),
        (
            "{% set ns = namespace(n=0) %}{% for i in range(5000) %}{% set ns.n = ns.n + i %}{% endfor %}{{ ns.n }}",
            "12497500",
        ),
        ("{% macro m(a) %}{{ a }}{{ caller(1) }}{% endmacro %}{% call(b) m(0) %}{{ b is odd }}{% endcall %}", "0True"),
        ("{% filter upper %}a{% endfilter %}{% set a, b = 1, 2 %}{% set c | trim %} {{ b }} {% endset %}{{ c }}", "A2"),
        (
            "{% for a in [[1], []] recursive %}{{ loop.cycle('x', 'y') }}{{ loop(a) if a is iterable }}{% endfor %}",
            "xxy",
        ),
        ("{{ range(5)|batch(2)|map('length')|join }}{{ dict(a=1).get('a') }}{{ nothing|default('-') }}", "2211-"),
        ("{{ '%999999999d' is odd }} {{ plural('coin', 50000) }}", "False coins"),
    ],
)
def test_an_honest_template_notices_nothing(run, source, printed):
    assert run(source) == printed
