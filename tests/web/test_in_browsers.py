"""The web build in real browsers, with real keys. `make test-web` runs these.

Nothing here depends on the machine's speed: each test waits for the game, or steps it itself.
"""

import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from game.files import LEVELS
from tests.web.moth import TITLE, write_moth

if not os.environ.get("SKID_BROWSERS"):
    pytest.skip("`make test-web` runs these", allow_module_level=True)

from selenium.webdriver import ActionChains, Keys

from bench.web.browser import launched, served, unzipped

USERS_ENVIRONMENT = dict(os.environ)  # with the cache that holds the runtime
SCENE = "type(launch.app.scene).__name__"
NOTICE = "launch.app.notices.passing"
WORLD = "launch.playing.attempt.world"
SAVES = "return Object.values(localStorage).map(JSON.parse)"


def packed(output, *command):
    command = [sys.executable, *command, "--web", "-o", output]
    subprocess.run(command, env=USERS_ENVIRONMENT, check=True)
    return unzipped(output)


@pytest.fixture(scope="module")
def skid_site(tmp_path_factory):
    return packed(tmp_path_factory.mktemp("skid") / "site.zip", "-m", "game", "pack", LEVELS)


@pytest.fixture(scope="module")
def moth(tmp_path_factory):
    folder = write_moth(tmp_path_factory.mktemp("maker") / "moth")
    return packed(folder.with_name("site.zip"), folder / "main.py", "pack")


@pytest.fixture(scope="module", params=os.environ["SKID_BROWSERS"].split())
def tab(request):
    with launched(request.param) as tab:
        yield tab


@pytest.fixture
def serve(tab):
    """Each site has a new port, and so a cache and a storage of its own."""
    with ExitStack() as servers:
        yield lambda site: servers.enter_context(served(site))
        ActionChains(tab.driver).reset_actions()
        tab.driver.get("about:blank")


class Counted(dict):
    """A site that notes what is asked of it."""

    def __init__(self, site):
        super().__init__(site)
        self.asked = []

    def get(self, name):
        self.asked.append(name)
        return super().get(name)


def with_script(site, script):
    """It runs before the page's own."""
    index = site["index.html"].replace(b"<style>", f"<script>{script}</script><style>".encode())
    return site | {"index.html": index}


def await_frames(tab):
    tab.driver.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0], 50))")


def press(tab, *keys):
    for key in keys:
        ActionChains(tab.driver).key_down(key).key_up(key).perform()
        await_frames(tab)


def choose(tab, label):
    labels, chosen = tab.python("m = launch.app.scene._menu; [i.label for i in m.items], m.chosen")
    press(tab, *[Keys.DOWN] * ((labels.index(label) - chosen) % len(labels)))
    tab.until(f"m.chosen == {labels.index(label)}")
    press(tab, Keys.ENTER)


def run_to_goal(tab):
    ActionChains(tab.driver).key_down(Keys.RIGHT).perform()
    tab.until(f"{SCENE} == 'Results' and launch.app.scene._age > 20")
    ActionChains(tab.driver).key_up(Keys.RIGHT).perform()
    return tab.python(f"{WORLD}.clock")


def test_little_comes_before_the_title_and_next_to_nothing_on_a_second_visit(tab, serve, skid_site):
    address = serve(site := Counted(skid_site))
    tab.open(address)
    assert tab.python(SCENE) == "TitleScene"
    tab.until(lambda: {name for name in site if name.startswith("data/")} <= set(site.asked))
    entries = tab.js("return performance.getEntriesByType('resource').map(each => each.toJSON())")
    assert all(each["name"].removeprefix("blob:").startswith(address) for each in entries)
    started = tab.js("return performance.getEntriesByName('started')[0].startTime")
    early = [each["name"].removeprefix(address) for each in entries if each["startTime"] < started]
    assert 8e6 < sum(len(skid_site.get(name, "")) for name in [*early, "index.html"]) < 12e6

    tab.python("import skid_page; speakers = skid_page.speakers")
    assert tab.python("speakers.context.state") == "suspended"
    press(tab, Keys.DOWN)
    tab.until("hasattr(speakers.tune, 'source')")
    if tab.driver.name == "chrome":  # Firefox plays only where there is a sound card
        tab.until("speakers.context.state == 'running'")
    assert tab.python(NOTICE) is None

    site.asked.clear()
    tab.open(address)
    assert sum(len(skid_site[name]) for name in site.asked) < 150_000


def test_a_tunes_layer_joins_it_and_is_heard_in_the_second_stage(tab, serve, skid_site):
    tab.open(serve(skid_site) + "#level=treadmill")
    tab.python("import skid_page; speakers = skid_page.speakers")
    tab.until("hasattr(speakers.tune, 'layer')")
    assert tab.python("speakers.tune.layer.buffer.length - speakers.tune.source.buffer.length") == 0
    assert tab.python("speakers.layerGain.gain.value") == 0
    if tab.driver.name == "chrome":  # Firefox plays only where there is a sound card
        ActionChains(tab.driver).key_down(Keys.RIGHT).perform()
        tab.until("speakers.layerGain.gain.value > 0.5")
    assert tab.python(NOTICE) is None


def test_a_game_with_its_own_code_plays_in_an_iframe_and_its_run_is_shared(tab, serve, moth):
    address = serve(moth)
    frame = f'<iframe src="{address}#level=1" width=640 height=400></iframe><p style=height:9999px>'
    tab.driver.get(serve({"index.html": frame.encode()}).replace("127.0.0.1", "localhost"))
    tab.driver.switch_to.frame(0)
    tab.await_start()
    ActionChains(tab.driver).click(tab.driver.find_element("id", "canvas")).perform()
    press(tab, Keys.SPACE, Keys.DOWN, Keys.PAGE_DOWN)
    steps = run_to_goal(tab)
    assert tab.python(f"{WORLD}.var('seeds'), {NOTICE}") == [7, None]
    assert tab.js("return document.title") == f"{TITLE} - Первый"
    tab.js("navigator.clipboard.writeText = () => Promise.reject()")
    choose(tab, "Share")
    link = tab.until(lambda: tab.js("return document.querySelector('dialog[open] input')?.value"))
    tab.driver.switch_to.default_content()
    assert tab.js("return scrollY") == 0

    tab.open(link)
    assert tab.python("launch.playing.attempt.ghost.run.steps") == steps
    run_to_goal(tab)
    choose(tab, "Share")
    tab.until(f"'The link is copied' in str({NOTICE})")

    saved = tab.js(SAVES)
    tab.open(link[:-9])
    assert "damaged or cut short" in tab.python(NOTICE)
    assert (tab.python(SCENE), tab.js(SAVES)) == ("TitleScene", saved)


def test_a_hidden_tab_pauses_and_two_tabs_lose_nothing_of_each_others(tab, serve, moth):
    address, first = serve(moth), tab.driver.current_window_handle
    tab.open(f"{address}#level=1")
    tab.driver.switch_to.new_window("tab")
    tab.open(f"{address}#level=2")
    run_to_goal(tab)
    tab.python("launch.app.saves.settings.music = 3; launch.app.saves.write()")
    tab.driver.close()
    tab.driver.switch_to.window(first)
    tab.until(f"{SCENE} == 'Pause'")
    choose(tab, "Resume")
    run_to_goal(tab)
    tab.open(address)
    assert tab.python("sorted(key[0] for key in launch.app.saves._records)") == ["1", "2"]
    assert tab.python("launch.app.saves.settings.music") == 3


def test_a_damaged_save_is_kept_aside_and_a_new_one_begun(tab, serve, moth):
    tab.open(serve(moth))
    tab.python("launch.app.saves.write()")
    key = tab.js("return localStorage.key(0)")
    for text in "{", "[":
        tab.js("localStorage.setItem(...arguments)", key, text)
        tab.python("launch.app.saves.write()")
    stored = {
        key.rpartition("/")[2]: text for key, text in tab.js("return {...localStorage}").items()
    }
    assert "settings" in stored.pop("save.json")
    assert stored == {"save-set-aside-1.json": "{", "save-set-aside-2.json": "["}


def test_with_storage_refused_it_says_so_and_plays_on_until_an_error_is_shown(tab, serve, moth):
    refusal = "{get() { throw new DOMException('no', 'SecurityError') }}"
    site = with_script(moth, f"Object.defineProperty(window, 'localStorage', {refusal})")
    tab.open(f"{serve(site)}#level=1")
    assert "will not keep your progress" in tab.python(NOTICE)
    steps = run_to_goal(tab)
    choose(tab, "Try again")
    assert tab.until("launch.playing.attempt.best and launch.playing.attempt.best.steps") == steps
    press(tab, "v")
    assert tab.until(lambda: tab.message) == "The game has stopped: ValueError: the fuse is wet"


@pytest.mark.parametrize("lost", ["main.js", "touch.js", "pygame.bin"])
def test_a_failed_download_shows_a_message(tab, serve, moth, lost):
    tab.open(serve({name: data for name, data in moth.items() if not name.endswith(lost)}))
    assert "could not be downloaded" in tab.message


def test_a_level_that_has_not_arrived_is_fetched_when_it_is_chosen(tab, serve, moth):
    stall = "const f = fetch; fetch = (...all) => window.skid ? new Promise(() => {}) : f(...all)"
    site = Counted(with_script(moth, stall))
    (name,) = (name for name in site if name.startswith("data/") and site[name][1:4] == b"PNG")
    picture = site.pop(name)
    tab.open(serve(site))
    start = "launch.flow._start(launch.game.levels[1])"
    tab.python(start)
    tab.until(f"'could not be downloaded' in str({NOTICE})")
    site[name] = picture
    tab.python(start)
    tab.until(f"{SCENE} == 'Play'")


def test_the_mouse_a_gamepad_and_full_screen_work_in_a_small_window(tab, serve, moth):
    pad = """window.pad = {id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
        axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
        navigator.getGamepads = () => [pad]"""
    size = tab.driver.get_window_size()
    tab.driver.set_window_size(600, 700)
    tab.open(serve(with_script(moth, pad)))
    canvas = tab.driver.find_element("id", "canvas")
    width, height = canvas.size["width"], canvas.size["height"]
    assert (width, height) == pytest.approx((tab.js("return innerWidth"), width * 9 / 16), abs=1)
    x, y = tab.python("launch.app.scene._menu._place(1).center")
    place = (x - 640) * width / 1280, (y - 360) * height / 720
    ActionChains(tab.driver).move_to_element_with_offset(
        canvas, *map(round, place)
    ).click().perform()
    tab.until(f"{SCENE} == 'LevelSelect'")
    tab.js("pad.buttons[0] = {pressed: true, value: 1}; pad.timestamp++")
    tab.until(f"{SCENE} == 'Play'")
    tab.js("pad.buttons[0] = {pressed: false, value: 0}; pad.axes[0] = 0.01; pad.timestamp++")
    await_frames(tab)  # in which SDL takes that for where the stick rests
    tab.js("pad.axes[0] = 1; pad.timestamp++")
    tab.until(f"{WORLD}.finished")
    tab.driver.set_window_size(**size)
    ActionChains(tab.driver).key_down(Keys.ALT).send_keys(Keys.RETURN).key_up(Keys.ALT).perform()
    tab.until(lambda: tab.js("return !!document.fullscreenElement"))
    tab.js("document.exitFullscreen()")
    tab.until("not launch.app.saves.settings.full_screen")


def test_two_thumbs_can_flip(tab, serve, moth):
    if tab.driver.name != "chrome":
        pytest.skip("only Chromium's driver can hold one finger down while another taps")
    tab.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
    tab.open(f"{serve(moth)}#level=3")
    tab.until(lambda: tab.js("return !!document.querySelector('[data-action=jump]')"))
    tab.python("launch._pacer.steps_due = lambda seconds: 0")

    def touch(kind, *actions, steps):
        boxes = (
            tab.driver.find_element("css selector", f"[data-action={a}]").rect for a in actions
        )
        points = [
            {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": finger}
            for finger, box in enumerate(boxes)
        ]
        tab.driver.execute_cdp_cmd(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points}
        )
        held = "return [...document.querySelectorAll('.held')].map(each => each.dataset.action)"
        tab.until(lambda: tab.js(held) == list(actions))
        await_frames(tab)
        tab.python(f"launch.app.frame({steps})")

    touch("touchStart", "right", steps=120)
    touch("touchMove", "left", steps=2)
    touch("touchStart", "left", "jump", steps=1)
    speed, config = f"{WORLD}.player.vy", "launch.playing.attempt.loaded.config"
    assert tab.python(f"{WORLD}.player.vx <= 0 and -{speed} > {config}.jump.speed + 1")
    touch("touchEnd", steps=1)
    tab.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": False})
