// Known work, whose time tells how slow or how busy the machine is just now.

/** Long enough to take many turns with whatever else is running. */
const MILLISECONDS = 120;
/** What a round takes on an idle 2 GHz Xeon, where the limits of src/tester/mod.rs were chosen. */
const USUAL_MILLISECONDS = 0.5;

/** A sort calls, branches and looks things up, as programs do. */
const SHUFFLED = Array.from({ length: 2000 }, (_, index) => Math.sin(index * index));
const round = () => [...SHUFFLED].sort((one, other) => one - other);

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
