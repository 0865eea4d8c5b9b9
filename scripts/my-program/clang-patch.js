// A change to the file system in @yowasp/clang, which copies a whole file at each write of a few kilobytes. An object
// file holds the zeros of every global array, so `int table[5000][5000]` would compile for many minutes.
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

const COPYING = `    const newData = new Uint8Array(Math.max(this.file.data.length, offset + contents.length));
    newData.set(this.file.data);
`;

const GROWING = `    const length = Math.max(this.file.data.length, offset + contents.length);
    if (this.file.room?.buffer !== this.file.data.buffer || this.file.room.length < length) {
      this.file.room = new Uint8Array(Math.ceil(1.5 * length));
      this.file.room.set(this.file.data);
    }
    const newData = this.file.room.subarray(0, length);
`;

const BUNDLE = "node_modules/@yowasp/clang/gen/bundle.js";

async function patchedSource() {
  const original = await readFile(BUNDLE, "utf8");
  if (!original.includes(COPYING)) throw new Error("The patch does not fit this version of @yowasp/clang.");
  return original.replace(COPYING, GROWING);
}

/** For the page's worker. @type {import("esbuild").Plugin} */
export const clangPatch = {
  name: "clang-patch",
  setup(build) {
    build.onLoad({ filter: /@yowasp\/clang\/gen\/bundle\.js$/ }, async () => ({ contents: await patchedSource() }));
  },
};

/** For the build, whose precompiled header is as large. @returns {Promise<typeof import("@yowasp/clang")>} */
export async function importPatchedClang() {
  const source = (await patchedSource()).replaceAll("import.meta.url", JSON.stringify(pathToFileURL(BUNDLE)));
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}
