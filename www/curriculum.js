// Fetches the part of the program that a first visit does without. scripts/finish-page.sh puts this
// in front of wasm-bindgen's JavaScript, whose `wasm` is the exports of the main part.
/* global wasm, CURRICULUM_FILE */

/** @param {RequestCache} cache */
const fetchCurriculum = (cache) => fetch(new URL(CURRICULUM_FILE, import.meta.url), { cache });

/** It adds its data to the main part's memory, and its functions to the main part's table.
 * @param {RequestCache} cache */
async function joinCurriculum(cache) {
  const response = await fetchCurriculum(cache);
  await WebAssembly.instantiate(await response.arrayBuffer(), { __wasm_split: wasm });
  return true;
}

/** Rust calls this, and is told by the function at that place in the table whether it has worked.
 * @param {number} callback
 * @param {number} context */
export async function loadCurriculum(callback, context) {
  // A link may ask for it on a first visit, before the service worker is there to keep it.
  const workers = navigator.serviceWorker;
  if (workers && !workers.controller) workers.oncontrollerchange = () => fetchCurriculum("default").catch(() => {});

  const hasJoined = await joinCurriculum("default")
    // A damaged copy may be in a cache.
    .catch(() => joinCurriculum("reload"))
    .catch(() => false);
  wasm.__indirect_function_table.get(callback)(context, hasJoined);
}
