"""Unmarked English in the source, including what only a rare state would show."""

import ast
import re

from django.template.base import Lexer, TokenType

from accounts import stock
from accounts.models import DELETED_NAME
from tests.languages.extraction import python_files
from tests.support.needs import ROOT

MARKERS = {"_", "n_", "p_"}
#: A word and a space, or one word with a capital.
PROSE = re.compile(r"[A-Z][a-z’]+( |[.!?…]?$)")
ATTRIBUTES = re.compile(r'(?:aria-label|alt|title|placeholder)="([^"]*)"')
SCRIPT_TOKENS = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|\b(?:_|[np]_)\((?:\s*(?:"[^"\n]*"|'[^'\n]*')\s*[,+]?)+"""
    r"""|new Error\(.*|"([^"\n]*)"|`([^`$\n]*)"""
)
#: Names of keys, headers and errors.
NOT_PROSE = {
    *("Escape", "Enter", "Home", "End", "Tab", "Backspace", "Delete", "Accept", "Range"),
    "Notification",
    # These come from the site in English, and are looked up.
    *(DELETED_NAME, *stock.NAMES),
}


def calls(tree, names):
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in found if getattr(call.func, "id", None) in names]


def at_import(tree):
    for node in ast.iter_child_nodes(tree):
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            yield node
            yield from at_import(node)


def faults_in(tree):
    marked = calls(tree, MARKERS)
    early = set(at_import(tree))
    yield from ((call, "is translated at import") for call in marked if call in early)
    for call in marked:
        if any(isinstance(each, ast.JoinedStr) for each in call.args):
            yield call, "is filled in before it is translated"
    for name, at in (("ValidationError", 0), ("Refusal", 1)):
        for call in calls(tree, {name}):
            if any(isinstance(each, ast.Constant) for each in call.args[at : at + 1]):
                yield call, "is not marked"
    for function in (each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef)):
        body = ast.Module(function.body, [])
        names = (each for each in ast.walk(body) if isinstance(each, ast.Name) and each.id == "_")
        if calls(body, {"_"}) and any(isinstance(each.ctx, ast.Store) for each in names):
            yield function, "both binds and calls _"


def test_python_marks_its_refusals_and_translates_only_once_there_is_a_reader():
    faults = [
        f"{path.relative_to(ROOT)}:{node.lineno} {fault}"
        for path in python_files()
        for node, fault in faults_in(ast.parse(path.read_text("utf-8")))
    ]
    assert not faults, "\n".join(faults)


def bare_text(template):
    texts, depth = [], 0
    for token in Lexer(template).tokenize():
        if token.token_type is TokenType.BLOCK:
            tag = token.contents.split()[0]
            depth += (tag in ("blocktranslate", "comment")) - (
                tag in ("endblocktranslate", "endcomment")
            )
        elif token.token_type is TokenType.TEXT and not depth:
            texts.append(token.contents)
    html = " ".join(texts)
    shown = re.sub(r"<[^>]*>|&\w+;", "\n", html).splitlines()
    return [each.strip() for each in (*shown, *ATTRIBUTES.findall(html))]


def test_templates_have_no_bare_words():
    """But for the rules, of which each language has its own."""
    paths = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("templates/**/*.txt")]
    bare = [
        f"{path.relative_to(ROOT)}: {text}"
        for path in paths
        if path.parent.name != "rules"
        for text in bare_text(re.sub(r"\{% block body_class %\}.*", "", path.read_text("utf-8")))
        if re.search("[A-Za-z][a-z]", text)
    ]
    assert not bare, "\n".join(bare)


def test_scripts_have_no_bare_sentences():
    bare = [
        f"{path.relative_to(ROOT)}: {text}"
        for path in ROOT.glob("static/js/**/*.js")
        for found in SCRIPT_TOKENS.findall(path.read_text("utf-8"))
        if PROSE.match(text := "".join(found)) and text not in NOT_PROSE
    ]
    assert not bare, "\n".join(bare)
