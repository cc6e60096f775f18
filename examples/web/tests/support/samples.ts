// What several tests play with.

/** Its first cell wants a 1. */
export const NEARLY_SOLVED = ".234\n3412\n2143\n4321\n";
/** For the 3x3 of seed 150. */
export const SLIDE_SOLUTION = "Right Down Down Left Up Up Right Right Down Down"
  .split(" ")
  .map((way) => `Arrow${way}`);
