import { createHash } from "node:crypto";

/** A name for a folder with those contents. www/service-worker.js knows such names by their length.
 * @param {(string | Uint8Array)[]} contents */
export function fingerprint(contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 16);
}
