// Python has no bridge to JavaScript here, but its C code could still reach it, as through
// `ctypes`. So the worker deletes every global that gives outside access, whether or not the host
// sends a Content-Security-Policy.

/** The language's own objects, and the few of the browser's that the interpreter uses. */
const KEPT = new Set(
  `globalThis undefined NaN Infinity isNaN isFinite parseInt Object Array String Number Boolean BigInt Symbol Math JSON
  Date RegExp Map Set WeakMap Promise Reflect Error RangeError TypeError ArrayBuffer DataView Int8Array Uint8Array
  Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array WebAssembly
  TextDecoder TextEncoder performance crypto console`.split(/\s+/),
);

/**
 * A function of each kind. Their constructors make code from text, and such code could `import`
 * from any address.
 */
const FUNCTIONS = [function () {}, async function () {}, function* () {}, async function* () {}];

export function lockDown() {
  for (const example of FUNCTIONS) Reflect.deleteProperty(Object.getPrototypeOf(example), "constructor");
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) if (!KEPT.has(name)) Reflect.deleteProperty(scope, name);
  }
}
