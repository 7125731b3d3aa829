"""A real browser on a site that is served from this machine, for the checks here and the tests."""

import os
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from typing import Any
from zipfile import ZipFile

from selenium import webdriver

from game.tools.pack.web.serving import HOST, server_for

# The names that each browser's program and its driver may have.
PROGRAMS = {
    "chromium": (("chromium", "chromium-browser"), ("chromedriver",)),
    "firefox": (("firefox-esr", "firefox"), ("geckodriver",)),
}
CHROMIUM_FLAGS = (
    *("--headless", "--disable-gpu", "--window-size=1280,860", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--autoplay-policy=document-user-activation-required"),
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}, EXCLUDE localhost",
)
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
}
PATIENCE = 120  # seconds, for a machine that is busy with other work


def programs_of(browser: str) -> list[str | None]:
    return [next(filter(None, map(shutil.which, names)), None) for names in PROGRAMS[browser]]


@contextmanager
def launched(browser: str) -> Iterator["Tab"]:
    """With the driver named, Selenium downloads nothing."""
    program, driver_program = programs_of(browser)
    if not (program and driver_program):
        raise SystemExit(f"{browser} or its driver is missing. docs/web.md says what to install.")
    driver: Any
    if browser == "chromium":
        options = webdriver.ChromeOptions()
        options.binary_location = program
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        for flag in (*CHROMIUM_FLAGS, *(["--no-sandbox"] if is_root else [])):
            options.add_argument(flag)
        driver = webdriver.Chrome(options, webdriver.ChromeService(driver_program))
    else:
        firefox = webdriver.FirefoxOptions()
        firefox.binary_location = program
        firefox.add_argument("-headless")
        for name, value in FIREFOX_PREFERENCES.items():
            firefox.set_preference(name, value)
        driver = webdriver.Firefox(firefox, webdriver.FirefoxService(driver_program))
    with driver:
        driver.command_executor.client_config.timeout = PATIENCE
        driver.set_script_timeout(PATIENCE)
        yield Tab(driver)


def unzipped(site: Path) -> dict[str, bytes]:
    with ZipFile(site) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@contextmanager
def served(site: Mapping[str, bytes]) -> Iterator[str]:
    """Gives its address."""
    with server_for(site, port=0) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield f"http://{HOST}:{server.server_port}/"
        finally:
            server.shutdown()


class Tab:
    def __init__(self, driver: Any) -> None:
        self.driver = driver

    def open(self, address: str) -> None:
        self.driver.get("about:blank")  # or a change of only the # would not load the page again
        self.driver.get(address)
        self.await_start()

    def await_start(self) -> None:
        """Until the game runs, or the page says why it does not."""
        self.until(lambda: self.js("return !!window.skid") or self.message)

    @property
    def message(self) -> str:
        return str(self.js("return document.getElementById('message')?.innerText ?? ''"))

    def js(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def python(self, code: str) -> Any:
        """The value of its last line, which must be plain. `launch` is the running game."""
        script = """
            if (!window.skid) throw new Error(document.getElementById("message").innerText);
            // Unlike a driver's script, a timer never runs in the middle of a frame.
            return new Promise(resume => setTimeout(resume)).then(() => {
                skid.python.globals.set("launch", skid.game);
                const value = skid.python.runPython(arguments[0]);
                return value?.toJs?.() ?? value;
            });"""
        return self.js(script, code)

    def until(self, condition: Callable[[], Any] | str) -> Any:
        """Text is Python, for the page."""
        deadline = time.monotonic() + PATIENCE
        while not (value := self.python(condition) if isinstance(condition, str) else condition()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{condition} did not come true. The page says: {self.message}")
            time.sleep(0.1)
        return value
