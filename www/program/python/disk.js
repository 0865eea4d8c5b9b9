// The files that a Python program sees. They live in JavaScript, so a snapshot does not put them back.
import { Streams } from "../running.js";

/** The one folder that a program can write in, and where it starts. */
const HOME = "/tmp";
const STREAMS = { "/dev/stdin": "r", "/dev/stdout": "w", "/dev/stderr": "w" };
const READ_ONLY = 0o555;
/** A major number that Emscripten's own devices do not have. */
const OUR_DEVICES = 99;

export class Disk {
  #files;
  #streams = new Streams();
  /** @type {{ fileName: string, text: string } | undefined} */
  source;

  /** @param {any} files Emscripten's `FS`. */
  constructor(files) {
    this.#files = files;
    for (const path of Object.keys(STREAMS)) files.unlink(path);
    this.#addInput();
    this.#addOutput("/dev/stdout", 1, () => this.#streams.printed);
    this.#addOutput("/dev/stderr", 2, () => this.#streams.stderr);
    this.#addOutput("/dev/events", 3, () => this.#streams.events);
    this.#protect("");
  }

  /** Keeps only the user's source, and reopens the streams. @param {string} input */
  reset(input) {
    const files = this.#files;
    files.ignorePermissions = true;
    for (const stream of files.streams) if (stream) files.close(stream);
    files.chdir(HOME);
    this.#empty(HOME);
    if (this.source) files.writeFile(this.source.fileName, this.source.text);
    files.writeFile("/dev/stdin", input);
    for (const [path, mode] of Object.entries(STREAMS)) files.open(path, mode);
    files.ignorePermissions = false;
    return (this.#streams = new Streams());
  }

  /** Standard input is a plain file, as on a judge, so that programs can ask for its size. */
  #addInput() {
    const node = this.#files.create("/dev/stdin");
    const plain = node.stream_ops;
    const noting =
      (/** @type {string} */ way) =>
      (/** @type {unknown[]} */ ...values) => {
        this.#streams.hasRead = true;
        return plain[way](...values);
      };
    node.stream_ops = { ...plain, read: noting("read"), mmap: noting("mmap") };
  }

  /** @param {string} path @param {number} minor @param {() => Streams["printed"]} output */
  #addOutput(path, minor, output) {
    const device = this.#files.makedev(OUR_DEVICES, minor);
    this.#files.registerDevice(device, {
      /** @param {unknown} _ @param {Int8Array} memory @param {number} start @param {number} length */
      write(_, memory, start, length) {
        output().write(memory.subarray(start, start + length));
        return length;
      },
    });
    this.#files.mkdev(path, device);
  }

  /** @param {string} folder @returns {{ path: string, isFolder: boolean, isFile: boolean }[]} */
  #entries(folder) {
    const files = this.#files;
    const names = files.readdir(`${folder}/`).filter((/** @type {string} */ name) => name !== "." && name !== "..");
    return names.map((/** @type {string} */ name) => {
      const path = `${folder}/${name}`;
      const { mode } = files.lstat(path);
      return { path, isFolder: files.isDir(mode), isFile: files.isFile(mode) };
    });
  }

  /** @param {string} folder */
  #protect(folder) {
    for (const { path, isFolder, isFile } of this.#entries(folder)) {
      if (isFolder && path !== HOME && path !== "/proc") this.#protect(path);
      if (isFile) this.#files.chmod(path, READ_ONLY);
    }
    this.#files.chmod(`${folder}/`, READ_ONLY);
  }

  /** @param {string} folder */
  #empty(folder) {
    for (const { path, isFolder } of this.#entries(folder)) {
      if (isFolder) this.#empty(path);
      this.#files[isFolder ? "rmdir" : "unlink"](path);
    }
  }
}
