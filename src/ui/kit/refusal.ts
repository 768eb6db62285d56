/** What was asked for cannot be done as things stand. Its message says why, to the user. */
export class Refusal extends Error {}
