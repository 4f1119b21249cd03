"""Installs the programs that the tests need, runs the command given, and says what is missing."""

import os
import shutil
import subprocess
import sys

from tests.support import needs

_ALONG_WITH = {
    # It depends on no font, and the layout tests measure text in this one.
    "chromium-headless-shell": ["fonts-liberation"],
    # `xvfb-run` needs it, but the package only recommends it.
    "xvfb": ["xauth"],
}


def missing():
    return [package for package in needs.PACKAGES if not needs.find(package)]


def install(packages):
    """Return why any that are still missing afterwards are."""
    if not shutil.which("apt-get"):
        return "there is no apt-get"
    if os.geteuid() == 0:
        as_root = []
    elif not shutil.which("sudo"):
        return "there is no sudo"
    elif os.environ.get("CI"):
        as_root = ["sudo", "--non-interactive"]
    elif not (sys.stdin.isatty() and sys.stdout.isatty()):
        return "there is no terminal on which to ask about sudo"
    elif _agreed(packages):
        as_root = ["sudo"]
    else:
        return "you said no to sudo"

    print(f"Installing {', '.join(packages)}", flush=True)
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    quietly = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    subprocess.run([*apt, "update"], check=False, **quietly)
    # One at a time, or a package that this system lacks would keep the others out.
    for package in packages:
        names = [package, *_ALONG_WITH.get(package, [])]
        subprocess.run(
            [*apt, "install", "-y", "--no-install-recommends", *names], check=False, **quietly
        )
    return "apt-get failed"


def _agreed(packages):
    print(f"Some tests need {', '.join(packages)}. A server, once installed, starts at each boot.")
    print("Install with `sudo apt-get`? [y/N] ", end="", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def run(command):
    if "not served" in command or not missing():
        return subprocess.call(command)
    reason = install(missing())
    status = subprocess.call(command)
    if left := missing():
        print(f"Could not install {', '.join(left)}, as {reason}: their tests did not run.")
    return status


if __name__ == "__main__":
    try:
        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
