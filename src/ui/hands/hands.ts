export type GizmoMode = 'translate' | 'rotate' | 'scale';

/** How the pointer acts on the scene. The toolbars, the gizmo and the Build tray share it. */
export interface Hands {
  /** The handles that were asked for. */
  mode: GizmoMode | null;
  /** Whether the Build tray is open. */
  isBuilding: boolean;
  snaps: boolean;
  /** Whether each click adds to the selection, as with Shift. */
  selectsSeveral: boolean;
  /** Of a selected rod, rope or spring: the end that has the handles. */
  end: 'at' | 'to';
  /** While there is one, it gets the clicks. */
  tool: { click(event: PointerEvent): void; putDown(): void } | null;
}

export function emptyHands(): Hands {
  return { mode: 'translate', isBuilding: false, snaps: false, selectsSeveral: false, end: 'to', tool: null };
}
