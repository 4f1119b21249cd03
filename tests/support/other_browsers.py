"""Firefox and WebKit as Debian has them, under Selenium. Playwright drives only its own builds."""

import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.command import Command
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.needs import program
from tests.support.site import free_port, wait_for

#: Seconds, which must do for a whole game on a busy machine.
PATIENCE = 120
#: Beside those that Marionette sets, which come too late for what Firefox does as it starts.
_FIREFOX_PREFERENCES = {
    # With no names to look up and no proxy, it reaches only the address that it is given.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Fewer processes cost less.
    "browser.newtab.preload": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    # It chooses a port, and writes it in the profile.
    "marionette.port": 0,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
}
#: Each browser's toolbar would keep its window wider than a phone.
_GTK_STYLES = "* { min-width: 0; margin: 0; padding: 0 }"
_FIREFOX_STYLES = "html { min-width: 0 !important } #navigator-toolbox { display: none !important }"
_LAST_SHOWN = """return [...document.querySelectorAll(arguments[0])]
  .findLast((each) => each.checkVisibility({ visibilityProperty: true }))"""
#: The page changed between finding a control and pressing it.
_TOO_SOON = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.StaleElementReferenceException,
)


class Window:
    def __init__(self, driver):
        self.driver = driver

    def resize(self, size):
        inner = "return [innerWidth, innerHeight]"
        frame = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_rect(width=size[0] + frame[0], height=size[1] + frame[1])
        self.until(lambda: self.run(inner) == list(size), f"a window of {size}")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, _TOO_SOON)
        return wait.until(lambda _: condition(), f"waited in vain for {what}")

    def visit(self, url):
        self.driver.get(url)
        # WebKit's driver does not wait for the scripts.
        self.until(lambda: self.run("return document.readyState") == "complete", url)

    def open_table(self, url, game, **options):
        """Against the computer, from the home page."""
        self.visit(url)
        self.tap(f'[data-game="{game}"] [data-way="options"]')
        self.sees("#setup[open]")
        for name, value in options.items():
            # By script, as some are folded away.
            choice = f'[data-option="{name}"][value="{value}"]'
            self.run("document.querySelector(arguments[0]).click()", choice)
        self.tap("#setup-go")
        self.sees("#room")

    def shown(self, selector):
        """The last that matches and is on show, if any."""
        return self.run(_LAST_SHOWN, selector)

    def sees(self, selector):
        return self.until(lambda: self.shown(selector), selector)

    def tap(self, selector):
        self.until(lambda: self.tap_if_shown(selector), selector)

    def tap_if_shown(self, selector):
        if control := self.shown(selector):
            control.click()
        return bool(control)


class _Marionette:
    """Stands in for geckodriver, which Debian lacks. Firefox has WebDriver's commands built in."""

    NAMES = {
        Command.NEW_SESSION: "NewSession",
        Command.GET: "Navigate",
        Command.W3C_EXECUTE_SCRIPT: "ExecuteScript",
        Command.CLICK_ELEMENT: "ElementClick",
        Command.SCREENSHOT: "TakeScreenshot",
        Command.SET_WINDOW_RECT: "SetWindowRect",
    }

    def __init__(self, stream):
        self._stream = stream
        self._read()

    def execute(self, command, parameters):
        # A screenshot would otherwise be of the whole page.
        parameters = {**parameters, "full": False}
        text = json.dumps([0, 1, f"WebDriver:{self.NAMES[command]}", parameters])
        self._stream.write(f"{len(text)}:{text}".encode())
        self._stream.flush()
        *_, error, result = self._read()
        if error:
            return {"status": error["error"], "value": error}
        return {"value": result.get("value", result)}

    def _read(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


@contextmanager
def _running(command, folder, **environment):
    """With a home of its own and no proxy. Whatever it starts ends with it."""
    environment |= {"HOME": str(folder), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    with (folder / "log").open("a") as log:
        process = subprocess.Popen(
            command, env=environment, stdout=log, stderr=log, start_new_session=True
        )
    try:
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def firefox(folder):
    (folder / "chrome").mkdir()
    (folder / "chrome/userChrome.css").write_text(_FIREFOX_STYLES)
    (folder / "user.js").write_text(
        "".join(
            f'user_pref("{name}", {json.dumps(value)});\n'
            for name, value in _FIREFOX_PREFERENCES.items()
        )
    )
    command = [program("firefox-esr"), "--headless", "--marionette", "--profile", folder]
    with _running(command, folder, MOZ_DISABLE_NONLOCAL_CONNECTIONS="1"):
        note = folder / "MarionetteActivePort"
        port = int(wait_for(lambda: note.exists() and note.read_text(), PATIENCE))
        with socket.create_connection(("127.0.0.1", port), PATIENCE) as line:
            driver = webdriver.Remote(_Marionette(line.makefile("rwb")), options=ArgOptions())
            yield Window(driver)


@contextmanager
def webkit(folder):
    xvfb, port = program("xvfb"), free_port()
    screen = ["--auto-servernum", "--server-args=-screen 0 1600x1200x24"]
    command = [xvfb, *screen, program("webkit2gtk-driver"), f"--port={port}"]
    (folder / ".config/gtk-3.0").mkdir(parents=True)
    (folder / ".config/gtk-3.0/gtk.css").write_text(_GTK_STYLES)
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    with _running(command, folder, NO_AT_BRIDGE="1"):
        wait_for(lambda: _listens(port))
        client = ClientConfig(
            f"http://127.0.0.1:{port}", proxy=Proxy({"proxyType": "direct"}), timeout=PATIENCE
        )
        yield Window(webdriver.Remote(RemoteConnection(client_config=client), options=options))


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


BROWSERS = {"firefox": firefox, "webkit": webkit}
