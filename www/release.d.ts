/** A checksum of the built site; null under `make serve`. */
declare const RELEASE: string | null;
/** The files to keep for offline use, besides the page. */
declare const FILES: string[];
/** The files to keep once they have been asked for. */
declare const ON_DEMAND: string[];
/** Those of them that are My program's own code. */
declare const MY_PROGRAM: string[];
