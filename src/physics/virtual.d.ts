/** The compiled kernel, in base 64. `scripts/kernel.js` supplies it. */
declare module 'virtual:kernel' {
  const base64: string;
  export default base64;
}
