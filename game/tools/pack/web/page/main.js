// Starts Python, and is the `page` that game/app/browser.py draws on and is called by.

import { download, DownloadError, gunzip, Part } from "./downloads.js";
import { Speakers } from "./speakers.js";
import { TouchPad } from "./touch.js";

const DOWNLOAD_SHARE = 0.7; // of the loading bar. The rest is for Python to start.
const RETRY_MS = 10_000;
const SCROLLING_KEYS = /^(Arrow|Page|Space$|Home$|End$)/;
const [canvas, cover, bar, shareDialog] =
  ["canvas", "cover", "bar", "share"].map(id => document.getElementById(id));
const manifest = JSON.parse(document.getElementById("manifest").textContent);
const parts = manifest.parts.map(source => new Part(source));
const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true });
const image = context.createImageData(canvas.width, canvas.height);
let python, game, lastComplaint, failure;
// Calls to the game wait for the next frame. Firefox handles events while Python awaits a file.
const calls = [];
const say = message => void calls.push(() => game.say(message));
const noteFullScreen = () => calls.push(() => game.note_full_screen(!!document.fullscreenElement));

const page = {
  link: location.hash.slice(1),

  start(started) {
    game = started.copy(); // Pyodide frees an argument when the call returns
  },

  present(address) {
    const rgba = new Int32Array(image.data.buffer);
    const bgra = new Int32Array(python._module.HEAPU8.buffer, address, rgba.length);
    swapRedAndBlue(bgra, rgba);
    context.putImageData(image, 0, 0);
  },

  async setFull(full) {
    try {
      await (full ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      noteFullScreen();
      if (full) say("The browser did not allow full screen here.");
    }
  },

  async share(fragment) {
    const link = new URL(`#${fragment}`, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      say("The link is copied. Send it to a friend.");
    } catch { // as in an iframe that is not allowed the clipboard
      shareDialog.querySelector("input").value = link;
      shareDialog.showModal();
      shareDialog.querySelector("input").select();
    }
  },
};

/** Four pixels a turn, since the loop's own checks cost as much as a pixel. */
function swapRedAndBlue(from, to) {
  const swapped = pixel => 0xff000000 | (pixel << 16) | (pixel & 0xff00) | (pixel >> 16 & 0xff);
  for (let i = 0, end = to.length; i < end; i += 4) {
    to[i] = swapped(from[i]);
    to[i + 1] = swapped(from[i + 1]);
    to[i + 2] = swapped(from[i + 2]);
    to[i + 3] = swapped(from[i + 3]);
  }
}

async function readLater(path) {
  const part = parts.find(each => path in each.files);
  await part?.fetch();
  return part ? part.read(path) : python.FS.readFile(path);
}

/** What the first screen needs, by name. A link to a level adds that level's pictures. */
async function downloadFirst() {
  const level = new URLSearchParams(page.link).get("level");
  const wanted = manifest.levels.find(({ names }) => names.includes(level))?.parts ?? [];
  const sources = [...Object.values(manifest.first), ...wanted.map(at => manifest.parts[at])];
  const total = sources.reduce((sum, { size }) => sum + size, 0), counts = new Map();
  const counting = key => count => {
    const share = [...counts.set(key, count).values()].reduce((a, b) => a + b) / total;
    bar.firstChild.style.transform = `scaleX(${share * DOWNLOAD_SHARE})`;
  };
  const files = {};
  await Promise.all([
    ...wanted.map(at => parts[at].fetch(counting(at))),
    ...Object.entries(manifest.first).map(async ([name, source]) => {
      files[name] = await gunzip(await download(source, counting(name)));
    }),
  ]);
  return files;
}

async function downloadRest() {
  for (const part of parts) {
    while (await part.fetch().catch(() => true)) { // the player is told only if it is needed
      await new Promise(resume => setTimeout(resume, RETRY_MS));
    }
    if (part.holdsEffects) for (const path in part.files) page.speakers.prepare(path);
  }
}

async function startPyodide(files) {
  const urlOf = name => URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" }));
  if (!WebAssembly.validate(files["pyodide.asm.wasm"])) { // Pyodide would wait for ever
    throw new Error("this browser is too old. Update it");
  }
  await import(urlOf("pyodide.asm.js"));
  const { loadPyodide } = await import(urlOf("pyodide.mjs"));
  // Pyodide has no setting for its WebAssembly, which is here already.
  const plainFetch = fetch, headers = { "Content-Type": "application/wasm" };
  window.fetch = async (url, ...rest) => String(url).endsWith(".wasm")
    ? new Response(files["pyodide.asm.wasm"], { headers }) : plainFetch(url, ...rest);
  return loadPyodide({
    indexURL: "./",
    packageBaseUrl: "./",
    stdLibURL: urlOf("python_stdlib.zip"),
    lockFileContents: { info: { abi_version: "2025_0" }, packages: {} },
    env: { SKID_HOME: "/saves", PYTHONDONTWRITEBYTECODE: "1" },
    stderr: line => console.warn(lastComplaint = line),
  }).finally(() => window.fetch = plainFetch);
}

function listen() {
  // SDL would swallow every key. These listeners come before its own.
  const filterKey = event => {
    const isBrowsers = event.ctrlKey || event.metaKey || /^F(5|12)$/.test(event.code);
    const isForButton = shareDialog.open || !document.getElementById("again").hidden;
    if (isForButton || (isBrowsers && !/^(Control|Arrow|Space)/.test(event.code))) {
      event.stopImmediatePropagation();
    } else if (SCROLLING_KEYS.test(event.code)) event.preventDefault();
  };
  addEventListener("keydown", filterKey, true);
  addEventListener("pointerdown", () => focus()); // in an iframe, SDL's click would not take it
  addEventListener("hashchange", () => location.reload());
  canvas.addEventListener("contextmenu", event => event.preventDefault());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && game) calls.push(() => game.interrupt());
  });
  document.addEventListener("fullscreenchange", noteFullScreen);
  try {
    navigator.getGamepads();
  } catch { // where they are forbidden, SDL would not start
    navigator.getGamepads = () => [];
  }
}

function tick(milliseconds) {
  try {
    for (const call of calls.splice(0)) call();
    if (game.frame(milliseconds / 1000)) requestAnimationFrame(tick);
    else stop("Thanks for playing.");
  } catch (error) {
    fail(error);
  }
}

function fail(error) {
  console.error(error);
  const lastLine = String(error.message).trim().split("\n").pop().replace(/^game\.\S+: /, "");
  const cause = error.type === "SystemExit" ? lastComplaint?.replace(/^skid: /, "") : lastLine;
  stop((failure ?? error) instanceof DownloadError
    ? (failure ?? error).message : `The game has stopped: ${cause}`);
}

function stop(message) {
  page.speakers?.loop(null);
  stopWith(message);
}

try {
  listen();
  const files = await downloadFirst();
  bar.className = "starting";
  python = await startPyodide(files);
  for (const name of ["pygame", "game"]) {
    python.unpackArchive(files[name], "zip", { extractDir: manifest.root });
  }
  const tell = error => say(error.message);
  for (const part of parts) part.mount(python, error => tell(game ? error : failure = error));
  page.speakers = new Speakers(readLater, tell);
  page.touchPad = new TouchPad((action, isHeld) => calls.push(() => game.touch(action, isHeld)));
  python.canvas.setCanvas2D(canvas);
  python.registerJsModule("skid_page", page);
  python.pyimport("sys").path.insert(0, manifest.root);
  try {
    python.runPython("from game.cli.packed import run; run()");
  } catch (error) {
    if (!game || error.type !== "SystemExit") throw error;
  }
  failure = undefined;
  cover.hidden = true;
  performance.mark("started");
  window.skid = { python, game }; // for the browser's console
  requestAnimationFrame(tick);
  downloadRest();
} catch (error) {
  fail(error);
}
