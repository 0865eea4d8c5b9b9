/** A checksum of the built site; null under `make serve`. */
declare const RELEASE: string | null;
/** The files to keep for offline use, besides the page. */
declare const FILES: string[];
