/** What was asked for cannot be done as things stand. Its message says why, to the user. */
export class Refusal extends Error {}

/** Null where it is refused. */
export function unlessRefused<Result>(attempt: () => Result): Result | null {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
