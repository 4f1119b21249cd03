"""Scripts and styles without their comments and spare white space. Nothing is renamed or rewritten.

The usual minifiers rewrite code, misread nested template literals, or lack wheels for some system.
"""

import re
from functools import cache
from pathlib import Path

import tree_sitter_javascript
from tree_sitter import Language, Parser, Query, QueryCursor

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_SPARE_IN_SCRIPT = re.compile(
    rb"""
    # A last comma, and line breaks at which no statement can end or fail to.
      ,\s* (?=[})]) | (?<=[{(\[;,\n]) \s+ | \s+ (?=[})\]])
    # Spaces whose neighbours cannot run together into another token, as those of `a - -b` would.
    | (?<=[})\]:=?&|]) [ ]+ | [ ]+ (?=[{(\[;,:=?&|\n])
    | (?<=\w) [ ]+ (?=[-+*/<>!]) | (?<=[-+*/<>!]) [ ]+ (?=\w)
    """,
    re.VERBOSE,
)
_IN_SHEET = re.compile(
    rb"""
      (?P<literal> "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | url\( (?:\\.|[^"')\\])* \)
        | \\[0-9a-f]{1,6}\s? | \\. )
    | (?P<mark> \A | [{};,] | :(?!\s*[;}/]) ) (?: \s | /\*.*?\*/ )+
    | \s+ (?=\{)
    # Any other space may be a descendant selector, part of a sum, or a variable's whole value.
    | (?P<space> \s ) (?: \s | /\*.*?\*/ )*
    | (?P<joint> /\*.*?\*/ )
    """,
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
#: From the same folder, so that its `url()`s still lead where they did.
_IMPORT = re.compile(rb'@import "([\w-]+\.css)";')


def script(path: Path) -> bytes:
    """The parser says what is a comment and what a literal, which no pattern could."""
    source = path.read_bytes()
    root = Parser(_JAVASCRIPT).parse(source).root_node
    if root.has_error:
        return source
    found = QueryCursor(_comments_and_literals()).captures(root).get("found", [])
    done, code, end = [], b"", 0
    for node in sorted(found, key=lambda node: node.start_byte):
        if node.start_byte < end:
            continue  # Within a template literal.
        code += source[end : node.start_byte]
        text, end = source[node.start_byte : node.end_byte], node.end_byte
        if node.type == "comment":
            code += b"\n" if b"\n" in text else b" "
        else:
            done += [_SPARE_IN_SCRIPT.sub(b"", code), text]
            code = b""
    return b"".join([*done, _SPARE_IN_SCRIPT.sub(b"", code + source[end:])])


@cache
def _comments_and_literals() -> Query:
    return Query(_JAVASCRIPT, "[(comment) (string) (template_string) (regex)] @found")


def sheet(path: Path) -> bytes:
    """What it imports from its own folder is put in its place, which saves a request each."""
    alone = _IN_SHEET.sub(rb"\g<literal>\g<mark>\g<space>\g<joint>", path.read_bytes())
    imported, end = b"", 0
    while found := _IMPORT.match(alone, end):
        imported, end = imported + sheet(path.with_name(found[1].decode())), found.end()
    joined = imported + alone[end:]
    # Browsers ignore an import that comes after a rule.
    return alone if b"@import" in joined else joined
