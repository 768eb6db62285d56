import type { Session } from './session.ts';

/** Several actions as one to undo. If any throws, those before it are taken back. */
export function asOne(session: Session, work: () => void): void {
  session.history.group(work, () => session.undo());
}
