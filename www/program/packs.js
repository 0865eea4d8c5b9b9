// The large files of each language, which are fetched on its first use.
/* global PACKS */

const CONTENTS = { python: "Python", cpp: "the C++ compiler" };

/** @param {Language} language */
export function downloadSize(language) {
  const pack = PACKS[language];
  return pack ? Object.values(pack).reduce((sum, { bytes }) => sum + bytes, 0) : null;
}

/** @param {string} url @param {RequestInit} options @param {(bytes: number) => void} onArrival */
async function unzipped(url, options, onArrival) {
  const { ok, body, status } = await fetch(new URL(url, import.meta.url), options);
  if (!ok || !body) throw new Error(`status ${status}`);
  const counter = new TransformStream({
    transform(chunk, controller) {
      onArrival(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** One attempt to fetch a language's files. */
class Download {
  #aborter = new AbortController();
  #isComplete = false;
  /** @type {(progress: Progress) => void} */
  onProgress = () => {};
  hasFailed = false;

  /** @param {Language} language @param {RequestCache} cache */
  constructor(language, cache) {
    this.files = this.#fetch(language, cache);
  }

  get isAbandoned() {
    return this.#aborter.signal.aborted;
  }

  stop() {
    if (!this.#isComplete) this.#aborter.abort();
  }

  /** @param {Language} language @param {RequestCache} cache @returns {Promise<Files>} */
  async #fetch(language, cache) {
    const pack = PACKS[language];
    const total = downloadSize(language);
    if (!pack || !total) throw new Error(`This copy of Angelstep was built without ${CONTENTS[language]}.`);
    const label = `Downloading ${CONTENTS[language]}, ${Math.round(total / 1e6)} MB`;
    let done = 0;
    const count = (/** @type {number} */ bytes) => this.onProgress({ label, done: (done += bytes), total });
    const options = { signal: this.#aborter.signal, cache };
    try {
      const coming = Object.entries(pack).map(async ([name, { url }]) => [name, await unzipped(url, options, count)]);
      const files = Object.fromEntries(await Promise.all(coming));
      this.#isComplete = true;
      return files;
    } catch {
      this.hasFailed = !this.isAbandoned;
      this.stop();
      throw new Error(`The download of ${CONTENTS[language]} failed. Check your connection, or reload the page.`);
    }
  }
}

/** @type {Map<Language, Download>} */
const downloads = new Map();

/** @param {Language} language @param {(progress: Progress) => void} onProgress */
export function filesOf(language, onProgress) {
  let download = downloads.get(language);
  // After a failure the caches are bypassed, as one of them may hold a damaged copy.
  if (!download || download.isAbandoned) download = new Download(language, download?.hasFailed ? "reload" : "default");
  downloads.set(language, download);
  download.onProgress = onProgress;
  return download.files;
}

export const stopDownloads = () => downloads.forEach((download) => download.stop());
