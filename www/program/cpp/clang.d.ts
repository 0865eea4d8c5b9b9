import "@yowasp/clang";

// The package has it, and its types leave it out.
declare module "@yowasp/clang" {
  export const runClang: Command;
}
