// A small benchmark that measures how slow or busy the machine is at the moment.

/** The benchmark's duration: long enough to share the CPU many times with other processes. */
const MILLISECONDS = 120;
/** A round takes 0.4 ms on a core of an AMD EPYC, in Chromium and in Firefox. */
const USUAL_MILLISECONDS = 0.5;

/** The work is a sort, which has calls, branches and memory reads, as real programs do. */
const SHUFFLED = Array.from({ length: 2000 }, (_, index) => Math.sin(index * index));
/** Firefox recognises the usual comparator `one - other`, and would sort without calling it. */
const round = () => [...SHUFFLED].sort((one, other) => (one < other ? -1 : 1));

/** How many times longer than usual the work takes. */
export function slowdown() {
  const start = performance.now();
  let rounds = 0;
  do {
    round();
    rounds++;
  } while (performance.now() - start < MILLISECONDS);
  return (performance.now() - start) / (rounds * USUAL_MILLISECONDS);
}
