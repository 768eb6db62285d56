import { COLORS } from '../../applet/look.ts';
import { Sprite } from '../../applet/sprite.ts';

const RADIUS = 20;
const STEP = 8;

/** A regular polygon that rolls to and fro. Each update is one step, so its loop alone sets its speed. */
export class Roller extends Sprite {
  private direction = 1;

  constructor(
    private readonly sides: number,
    private readonly color: string,
    private readonly track: { readonly left: number; readonly right: number; readonly floor: number },
  ) {
    super(track.left + RADIUS, track.floor);
  }

  override update(): void {
    const next = this.x + this.direction * STEP;
    if (next < this.track.left + RADIUS || next > this.track.right - RADIUS) this.direction *= -1;
    this.x += this.direction * STEP;
  }

  paint(g: CanvasRenderingContext2D): void {
    const corners = Array.from({ length: this.sides }, (_, index): [number, number] => {
      const angle = this.x / RADIUS + (2 * Math.PI * index) / this.sides;
      return [RADIUS * Math.cos(angle), RADIUS * Math.sin(angle)];
    });
    // Its position is on the floor, and it stands there on its lowest corner.
    g.translate(0, -Math.max(...corners.map(([, y]) => y)));
    fillPolygon(g, corners, this.color);
    // Facets of different shades show it turning.
    corners.forEach((corner, index) => {
      g.globalAlpha = (0.45 * index) / this.sides;
      fillPolygon(g, [[0, 0], corner, corners[(index + 1) % this.sides]], COLORS.well);
    });
  }
}

function fillPolygon(g: CanvasRenderingContext2D, corners: [number, number][], color: string): void {
  g.beginPath();
  for (const corner of corners) g.lineTo(...corner);
  g.fillStyle = color;
  g.fill();
}
