/** Lets worlds work out the live formulas of their objects and joints. */
export function installLiveCode(): void {}
