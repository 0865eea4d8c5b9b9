/** A checksum of the built site. */
declare const RELEASE: string;
/** The built site's files, other than the page and the service worker. */
declare const FILES: string[];
