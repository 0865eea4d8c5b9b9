// Known work, whose time tells how slow or how busy the machine is just now.

/** Long enough to take many turns with whatever else is running. */
const MILLISECONDS = 120;
/** A round takes 0.4 ms on a core of an AMD EPYC, in Chromium and in Firefox. */
const USUAL_MILLISECONDS = 0.5;

/** A sort calls, branches and looks things up, as programs do. */
const SHUFFLED = Array.from({ length: 2000 }, (_, index) => Math.sin(index * index));
/** Firefox knows the usual `one - other`, and would sort without calling it. */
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
