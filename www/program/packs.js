// The large files of each language.
/* global PACKS */

/** @param {Language} language */
export function downloadSize(language) {
  const pack = PACKS[language];
  return pack ? Object.values(pack).reduce((sum, { bytes }) => sum + bytes, 0) : null;
}
