"""What `make test` installs, on a machine whose every program is a fake."""

import os
import pty
import shutil
import sys
from contextlib import ExitStack

import pytest

from tests.support import equipped, needs

REAL = {name: shutil.which(name) for name in ("env", "ln")}
#: It "installs" a package by linking the program that lies ready under that name.
APT_GET = """
echo "apt-get $*" >> "$PATH/calls"
for name; do [ -e "$PATH/../$name" ] && ln -s "$PATH/../$name/"* "$PATH"; done
"""
SUDO = """
echo "sudo $1" >> "$PATH/calls"
[ "$1" = --non-interactive ] && shift
exec "$@"
"""


class Machine:
    def __init__(self, folder):
        self.folder, self.bin = folder, folder / "bin"
        for package, programs in needs.PACKAGES.items():
            self.write(folder / package / programs[0], "")
        self.write(self.bin / "apt-get", APT_GET)
        self.write(self.bin / "sudo", SUDO)
        self.write(self.bin / "pytest", "echo tested; exit 3")
        for name, path in REAL.items():
            (self.bin / name).symlink_to(path)
        (self.bin / "calls").touch()

    def write(self, path, script):
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}")
        path.chmod(0o755)

    def calls(self, program=""):
        lines = (self.bin / "calls").read_text().splitlines()
        return [line for line in lines if line.startswith(program)]


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """With no terminal, for a user who is not root."""
    machine = Machine(tmp_path)
    monkeypatch.setenv("PATH", str(machine.bin))
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setattr(needs, "OFF_THE_PATH", [])
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    return machine


@pytest.fixture
def type_in(monkeypatch):
    with ExitStack() as stack:

        def at_a_terminal(keys):
            keyboard, terminal = (stack.enter_context(os.fdopen(fd, "r")) for fd in pty.openpty())
            os.write(keyboard.fileno(), keys.encode())
            monkeypatch.setattr(sys, "stdin", terminal)
            monkeypatch.setattr(sys.stdout, "isatty", lambda: True)

        yield at_a_terminal


def test_root_installs_only_what_is_missing_and_only_once(machine, monkeypatch, capfd):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    machine.write(machine.bin / "google-chrome", "")
    assert equipped.run(["pytest"]) == 3
    update, *installed = [call.split("recommends ")[-1] for call in machine.calls()]
    assert update.endswith("update")
    assert installed == [
        *("caddy", "firefox-esr", "gettext", "nginx-light", "openssl", "postgresql"),
        *("redis-server", "webkit2gtk-driver", "xvfb xauth"),
    ]
    assert capfd.readouterr().out.endswith("tested\n")
    assert equipped.run(["pytest"]) == 3
    assert (len(machine.calls()), capfd.readouterr().out) == (10, "tested\n")


def test_in_ci_sudo_is_used_unasked_and_may_not_ask_for_a_password(machine, monkeypatch):
    monkeypatch.setenv("CI", "true")
    equipped.run(["pytest"])
    assert (equipped.missing(), set(machine.calls("sudo"))) == ([], {"sudo --non-interactive"})


def test_a_person_is_asked_before_sudo(machine, type_in, capfd):
    type_in("Y\n")
    equipped.run(["pytest"])
    assert "Install with `sudo apt-get`?" in capfd.readouterr().out
    assert (equipped.missing(), set(machine.calls("sudo"))) == ([], {"sudo env"})


@pytest.mark.parametrize(
    ("keys", "lacking", "reason"),
    [
        ("n\n", None, "you said no"),
        ("\n", None, "you said no"),
        ("\x04", None, "you said no"),
        (None, None, "no terminal"),
        ("y\n", "sudo", "no sudo"),
        ("y\n", "apt-get", "no apt-get"),
    ],
)
def test_the_tests_run_anyway_and_the_last_line_says_why_not_all(
    machine, type_in, capfd, keys, lacking, reason
):
    if keys:
        type_in(keys)
    if lacking:
        (machine.bin / lacking).unlink()
    assert (equipped.run(["pytest"]), machine.calls()) == (3, [])
    *_, tested, last = capfd.readouterr().out.splitlines()
    assert tested.endswith("tested")
    assert all(words in last for words in [reason, *needs.PACKAGES])


def test_a_package_that_cannot_be_had_keeps_no_other_out(machine, monkeypatch, capfd):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    shutil.rmtree(machine.folder / "nginx-light")
    equipped.run(["pytest"])
    last = capfd.readouterr().out.splitlines()[-1]
    assert last.startswith("Could not install nginx-light, as apt-get failed")


def test_nothing_is_installed_for_the_tests_that_need_nothing(machine, monkeypatch, capfd):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    equipped.run(["pytest", "-m", "not served"])
    assert (machine.calls(), capfd.readouterr().out) == ([], "tested\n")
