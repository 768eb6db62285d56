/** The compiled kernel. `scripts/kernel.js` supplies it. */
declare module 'virtual:kernel' {
  export function kernelBytes(): Uint8Array<ArrayBuffer>;
}
