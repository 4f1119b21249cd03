"""Each file means what it did, in the eyes of parsers that the minifier does not use."""

import esprima
import pytest
import tinycss2

from config import minifying
from tests.support.needs import ROOT

TRICKY_SCRIPTS = [
    "x = `a  ${ y ? `b  // c ${ `/* d */  ` }` : '  ' /* ` */ }\n   e`;",
    r"x = /[/*]  \/\/ ' `/g.test(y) / 2 / z; // '",
    "if (x) / a  b /.test(y); x = (y) / a  / b;",
    "x = a - -b + +c - --d + ++e; x = a-- > b; x = a < !--b; x = a / /b/; x = 1 .toFixed();",
    "x = /a/ instanceof y ? .5 : z ?. w ?? (a & b | c);",
    "function f() { return /* a\n */ 1 } function g() { return /* a */ typeof/**/x }",
    'x = y // a\n++z\nx = \'// a\', y = "/* b */  \\" ğ"',
    "x = {}\n[1].map(f)\nlet a\nlet b\nf(a,\n  b\n)\nif (a);\n",
    "x = [a, , ]; f(a, /b/, 'c',); x = { a, }; x = 1e3 + 1 / a / /b/ / c * d; import 'e'",
    "class A { static #a = 1\r\n  get b() { return #a in this }\r\n}",
]
TRICKY_SHEETS = [
    ".a { & :hover, & .b > .c { top: 0 } .d & { top: 0 } &:is(.e) :not(.f) { top: 0 } }",
    """.a::after { content: "/* a */  ;  \\" { " '  , '; }""",
    ".a { top: calc(1px + -2px - (3px * 4)); --empty: ; margin: 1px/**/2px /* a */ 3px; }",
    "/* it's */ .a/* a */.b /* b */ .c { background: url(a/*b*/c.svg), url( 'd  e.svg' ); }",
    "@media (width > 1px) and (not (hover: none)) { .\\31  .a\\: .b\\, .c { top: 0 } }",
    '@import "../a.css" print; .a { grid-template-areas: "a  b"\r\n  "c  d"; }',
]


def syntax(script):
    return esprima.parseModule(script.decode()).toDict()


def rules(sheet, folder):
    """With each import from the same folder followed, as by a browser."""
    for rule in tinycss2.parse_blocks_contents(sheet, skip_comments=True, skip_whitespace=True):
        assert rule.type != "error", rule
        if rule.type == "declaration":
            yield rule.name, tokens(rule.value), rule.important
            continue
        keyword, prelude = getattr(rule, "at_keyword", None), tokens(rule.prelude)
        if keyword == "import" and "/" not in (name := prelude[0].strip('"')):
            yield from rules((folder / name).read_text(), folder)
        else:
            yield keyword, prelude, list(rules(rule.content or [], folder))


def tokens(values):
    """A space counts, except at either end and after a comma or a colon."""
    found = []
    for value in values:
        if value.type == "whitespace":
            found += [" "] if found and found[-1] not in (" ", ",", ":") else []
        elif value.type == "function":
            found.append((value.name, tokens(value.arguments)))
        elif value.type.endswith("block"):
            found.append((value.type, tokens(value.content)))
        elif value.type != "comment":
            found.append(value.serialize())
    return found[:-1] if found[-1:] == [" "] else found


def check_script(path):
    source, minified = path.read_bytes(), minifying.script(path)
    assert syntax(minified) == syntax(source), path
    assert len(minified) < len(source), path


def check_sheet(path):
    minified = minifying.sheet(path).decode()
    assert list(rules(minified, path.parent)) == list(rules(path.read_text(), path.parent)), path


def test_every_script_keeps_its_syntax_tree():
    paths = list(ROOT.glob("static/js/**/*.js"))
    assert paths
    for path in paths:
        check_script(path)


def test_every_sheet_keeps_its_rules_in_their_order():
    paths = list(ROOT.glob("static/css/**/*.css"))
    assert paths
    for path in paths:
        check_sheet(path)
        assert b"/* " not in minifying.sheet(path)


@pytest.mark.parametrize("source", TRICKY_SCRIPTS)
def test_a_tricky_script(tmp_path, source):
    (tmp_path / "a.js").write_bytes(source.encode())
    check_script(tmp_path / "a.js")


@pytest.mark.parametrize("source", TRICKY_SHEETS)
def test_a_tricky_sheet(tmp_path, source):
    (tmp_path / "a.css").write_bytes(source.encode())
    check_sheet(tmp_path / "a.css")


def test_a_script_that_cannot_be_parsed_is_left_whole(tmp_path):
    (tmp_path / "a.js").write_bytes(b"x = ) 1; // a")
    assert minifying.script(tmp_path / "a.js") == b"x = ) 1; // a"


@pytest.mark.parametrize(
    ("source", "joined"),
    [
        ('/* Why. */\n@import "b.css";\n.a {}', ".c{}.b{}.a{}"),
        ('@import "b.css";\n@import "../d.css";', '@import "b.css";@import "../d.css";'),
        ('@import "b.css" print;', '@import "b.css" print;'),
    ],
)
def test_imports_are_joined_unless_one_would_be_left_behind(tmp_path, source, joined):
    for name, text in {"a": source, "b": '@import "c.css"; .b {}', "c": ".c {}"}.items():
        (tmp_path / f"{name}.css").write_text(text)
    assert minifying.sheet(tmp_path / "a.css").decode() == joined
