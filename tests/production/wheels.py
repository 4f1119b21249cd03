"""Download a wheel of every pinned library for each system, so that none needs a compiler.

pip reads a requirement's markers for the machine that it runs on, whatever `--platform` says. So
uv lists what each system needs, and pip downloads just that.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.needs import ROOT


def _glibc(machine):
    """Up to 2.28, which is Debian 10's. pip takes no older tag for granted."""
    return [f"manylinux2014_{machine}", *(f"manylinux_2_{n}_{machine}" for n in range(17, 29))]


#: Each with uv's name for it, and pip's.
SYSTEMS = {
    "Linux on x86-64": ("x86_64-manylinux_2_28", _glibc("x86_64")),
    "Linux on ARM": ("aarch64-manylinux_2_28", _glibc("aarch64")),
    "macOS 14 on Intel": ("x86_64-apple-darwin", ["macosx_14_0_x86_64"]),
    "macOS 14 on Apple silicon": ("aarch64-apple-darwin", ["macosx_14_0_arm64"]),
    "Windows on x86-64": ("x86_64-pc-windows-msvc", ["win_amd64"]),
}


def download(system, python, folder):
    """How many wheels there were. It raises CalledProcessError if one is missing."""
    target, tags = SYSTEMS[system]
    listed, wheels = folder / "requirements.txt", folder / "wheels"
    _run(
        *("uv", "pip", "compile", "pyproject.toml", "--constraint", "constraints.txt"),
        *("--python-platform", target, "--python-version", python, "--output-file", listed),
    )
    _run(
        *("pip", "download", "--only-binary", ":all:", "--no-deps", "--requirement", listed),
        *("--python-version", python, "--dest", wheels, *(f"--platform={tag}" for tag in tags)),
    )
    return len(list(wheels.iterdir()))


def _run(*command):
    subprocess.run(
        [sys.executable, "-m", *command], cwd=ROOT, check=True, capture_output=True, text=True
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="*", default=["3.11", "3.14"], metavar="PYTHON")
    failed = False
    for python in parser.parse_args().pythons:
        for system in SYSTEMS:
            with tempfile.TemporaryDirectory() as folder:
                try:
                    verdict = f"all {download(system, python, Path(folder))} wheels"
                except subprocess.CalledProcessError as error:
                    verdict, failed = error.stderr.strip().splitlines()[-1], True
            print(f"Python {python}, {system}: {verdict}", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
