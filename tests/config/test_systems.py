"""What Windows and macOS need, as far as it shows on any system."""

import ast
import io
import resource
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from config import cli, files
from config.management import systems
from tests.support.needs import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
UNIX_ONLY = {"fcntl", "grp", "pty", "pwd", "resource", "termios"}


def test_the_site_imports_nothing_of_unix_and_names_every_files_encoding():
    faults = []
    for package in PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]:
        for path in (ROOT / package).rglob("*.py"):
            text = path.read_text()
            if not any(word in text for word in [*UNIX_ONLY, "_text("]):
                continue
            for node in ast.walk(tree := ast.parse(text)):
                match node:
                    case ast.Import(names) if node in tree.body:
                        wrong = {each.name for each in names} & UNIX_ONLY
                    case ast.ImportFrom(module):
                        wrong = module in UNIX_ONLY
                    case ast.Call(ast.Attribute(attr="read_text" | "write_text")):
                        wrong = "utf-8" not in ast.unparse(node)
                    case _:
                        wrong = False
                if wrong:
                    faults.append(f"{path}:{node.lineno}")
    assert not faults


@pytest.mark.parametrize(
    ("system", "machine"),
    [("linux", "x86_64"), ("darwin", "x86_64"), ("darwin", "arm64"), ("win32", "AMD64")],
)
def test_each_system_has_one_pin_of_each_library_and_it_is_allowed(system, machine):
    """`make wheels` shows that they have wheels."""

    def that_apply(lines):
        where = {"sys_platform": system, "platform_machine": machine}
        every = map(Requirement, lines)
        return [each for each in every if not each.marker or each.marker.evaluate(where)]

    pins = that_apply((ROOT / "constraints.txt").read_text().splitlines())
    versions = {canonicalize_name(pin.name): str(pin.specifier).lstrip("=") for pin in pins}
    assert len(versions) == len(pins)
    for wanted in that_apply(PROJECT["project"]["dependencies"]):
        assert versions[canonicalize_name(wanted.name)] in wanted.specifier, wanted


def test_a_visitor_too_many_is_turned_away_until_another_leaves(caplog):
    sockets = ["listener", "first"]
    reactor = SimpleNamespace(getReaders=lambda: sockets, getWriters=lambda: sockets[1:])
    factory = SimpleNamespace(buildProtocol=lambda address: "welcome")
    systems.turn_away_past(3, factory, reactor)
    sockets.append("second")
    assert [factory.buildProtocol(None) for _ in range(5)] == [None] * 5
    assert caplog.text.count("turned away") == 1
    sockets.pop()
    assert factory.buildProtocol(None) == "welcome"


@pytest.mark.parametrize(
    ("given", "taken"),
    [((256, sys.maxsize), 10_240), ((256, -1), 10_240), ((1024, 4096), 4096), ((65_536, -1), None)],
)
def test_a_low_limit_on_open_files_is_raised_and_a_high_one_left(monkeypatch, given, taken):
    asked = {}
    monkeypatch.setattr(resource, "RLIM_INFINITY", -1)
    monkeypatch.setattr(resource, "getrlimit", lambda kind: given)
    monkeypatch.setattr(resource, "setrlimit", asked.__setitem__)
    systems.make_room(None, None)
    assert asked.get(resource.RLIMIT_NOFILE) == (taken and (taken, given[1]))


def test_starts_at_once_agree_on_a_secret_which_notepad_cannot_change(tmp_path):
    with ThreadPoolExecutor(4) as threads:
        (secret,) = set(threads.map(files.stored_secret, [tmp_path] * 4))
    files.secret_path(tmp_path).write_text(f"{secret}\r\n", "utf-8-sig")
    assert files.stored_secret(tmp_path) == secret


def test_output_in_a_code_page_takes_any_name(monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", output)
    monkeypatch.setattr(cli, "execute_from_command_line", lambda: output.write("Zoë, Şule"))
    cli.main()
    assert output.buffer.getvalue() == b"Zo\xeb, \\u015eule"


def test_ctrl_c_before_the_site_is_open_leaves_no_traceback(monkeypatch):
    def interrupted():
        raise KeyboardInterrupt

    monkeypatch.setattr(cli, "execute_from_command_line", interrupted)
    with pytest.raises(SystemExit, match="130"):
        cli.main()
