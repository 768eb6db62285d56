/** What a scene says that it means to do with a solid, which decides what counts as a flaw. */
export interface SolidUse {
  /** Its objects state their `collider`, so dents are no surprise. */
  readonly mayBeConcave?: boolean;
  /** Its objects collide as its triangles, so it may be open, and even flat. */
  readonly mayBeSheet?: boolean;
}
