// Plays what game/audio chooses. SDL would mix on the page's own thread, and so crackle in any long
// frame. Web Audio mixes on another.

import { DownloadError } from "./downloads.js";

export class Speakers {
  context = new AudioContext();
  #musicGain = new GainNode(this.context);
  layerGain = new GainNode(this.context, { gain: 0 });
  #decoded = new Map(); // effects, by their paths
  #playing = new Map();
  tune = {};
  #read; #onFailure;

  /** `read` promises a file's bytes. */
  constructor(read, onFailure) {
    this.#read = read;
    this.#onFailure = onFailure;
    this.layerGain.connect(this.#musicGain).connect(this.context.destination);
    // A browser lets sound start only after a key, a click or a touch.
    for (const type of ["keydown", "pointerdown", "pointerup"]) {
      addEventListener(type, () => this.context.resume(), true);
    }
    document.addEventListener("visibilitychange", () => {
      document.hidden ? this.context.suspend() : this.context.resume();
    });
  }

  async #decode(path) {
    const bytes = await this.#read(path);
    return this.context.decodeAudioData(bytes.slice().buffer).catch(() => {
      throw new Error(`This browser cannot play ${path.split("/").pop()}.`);
    });
  }

  prepare(path) {
    if (!this.#decoded.has(path)) {
      const decoding = this.#decode(path);
      this.#decoded.set(path, decoding);
      decoding.catch(error => {
        if (error instanceof DownloadError) this.#decoded.delete(path); // it may yet succeed
        this.#onFailure(error);
      });
    }
    return this.#decoded.get(path);
  }

  async play(path, playbackRate, gain) {
    const asked = performance.now(), buffer = await this.prepare(path).catch(() => null);
    if (this.context.state !== "running") {
      if (navigator.userActivation?.isActive) this.context.resume(); // a gamepad sends no event
    } else if (buffer && performance.now() - asked < 200) { // a late effect is worse than none
      const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate });
      source.connect(new GainNode(this.context, { gain })).connect(this.context.destination);
      this.#playing.get(path)?.stop();
      this.#playing.set(path, source);
      source.start();
    }
  }

  /** With no path, the music stops. A layer may come later, and joins where the tune has got to. */
  async loop(path, layerPath) {
    this.tune.source?.stop();
    this.tune.layer?.stop();
    const tune = this.tune = {};
    let start;
    const parts = [["source", path, this.#musicGain], ["layer", layerPath, this.layerGain]];
    for (const [name, file, output] of parts) {
      const buffer = file && await this.#decode(file).catch(this.#onFailure);
      if (!buffer || tune !== this.tune) return;
      const when = this.context.currentTime + 0.05; // a time that has passed would start late
      start ??= when;
      tune[name] = new AudioBufferSourceNode(this.context, { buffer, loop: true });
      tune[name].connect(output);
      tune[name].start(when, (when - start) % buffer.duration);
    }
  }

  setLayerVolume(volume) {
    this.layerGain.gain.setTargetAtTime(volume, this.context.currentTime, 0.01);
  }

  setMusicVolume(volume) {
    this.#musicGain.gain.setTargetAtTime(volume, this.context.currentTime, 0.01);
  }
}
