// The site's files. Each one's name changes with its bytes, so a cached copy is never stale.

export class DownloadError extends Error {
  constructor(url, cause) {
    super(`Part of the game could not be downloaded (${url}: ${cause}). Check your connection.`);
  }
}

/** `onBytes` is told how many have come so far. */
export async function download({ url, size }, onBytes = () => {}) {
  let failure;
  for (const cache of ["force-cache", "reload"]) { // the cache may hold a failure
    try {
      const reply = await fetch(url, { cache });
      if (!reply.ok) throw new Error(`status ${reply.status}`);
      const bytes = new Uint8Array(size), reader = reply.body.getReader();
      let count = 0;
      for (let piece; !(piece = await reader.read()).done; onBytes(count += piece.value.length)) {
        bytes.set(piece.value, count);
      }
      if (count !== size) throw new Error("it is cut short");
      return bytes;
    } catch (error) {
      failure = error;
    }
  }
  throw new DownloadError(url, failure.message);
}

export function gunzip(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** Pictures or sounds that follow while the game is played, laid end to end in one download. */
export class Part {
  #source; #bytes; #coming;

  constructor(source) {
    this.#source = source;
    this.files = source.files; // for each path, its start and its length
    this.holdsEffects = source.effects;
  }

  async fetch(onBytes) {
    this.#bytes ??= await (this.#coming ??= download(this.#source, onBytes).finally(() => {
      this.#coming = undefined;
    }));
  }

  /** Python cannot wait for a promise. If it is ahead of the downloads, this holds the page. */
  read(path) {
    this.#bytes ??= downloadAtOnce(this.#source);
    const [start, length] = this.files[path];
    return this.#bytes.subarray(start, start + length);
  }

  /** Gives Python the files now, with their right sizes. Their bytes come when they are read. */
  mount(python, onFailure) {
    const { FS } = python;
    for (const [path, [, length]] of Object.entries(this.files)) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, "");
      const { node } = FS.lookupPath(path), plain = node.stream_ops;
      node.usedBytes = length;
      const read = (...request) => {
        try {
          node.contents = this.read(path);
        } catch (error) {
          onFailure(error);
          throw new FS.ErrnoError(python.ERRNO_CODES.ENETDOWN);
        }
        return plain.read(...request);
      };
      node.stream_ops = { ...plain, read };
    }
  }
}

function downloadAtOnce({ url, size }) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.overrideMimeType("text/plain; charset=x-user-defined"); // a character for each byte
  try {
    request.send();
  } catch {
    throw new DownloadError(url, "no answer");
  }
  const { status, responseText: text } = request;
  if (status !== 200 || text.length !== size) throw new DownloadError(url, `status ${status}`);
  return new Uint8Array(size).map((_, index) => text.charCodeAt(index));
}
