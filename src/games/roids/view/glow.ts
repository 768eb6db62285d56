// The look of a vector display. Halos are wide faint strokes, which cost far less than `shadowBlur`.

/** The x and y of each point in turn. */
export type Line = readonly number[];

export function trace(g: CanvasRenderingContext2D, line: Line, scale = 1): void {
  g.moveTo(line[0] * scale, line[1] * scale);
  for (let index = 2; index < line.length; index += 2) g.lineTo(line[index] * scale, line[index + 1] * scale);
}

/** Strokes the current path as a bright core in a halo. */
export function glow(g: CanvasRenderingContext2D, color: string, width = 1.4): void {
  g.save();
  g.globalCompositeOperation = 'lighter';
  g.lineCap = g.lineJoin = 'round';
  const stroke = (style: string, spread: number): void => {
    g.strokeStyle = style;
    g.lineWidth = width * spread;
    g.stroke();
  };
  stroke(`${color}12`, 6);
  stroke(`${color}2c`, 3);
  // Added to its own halo, the line would bleach to white.
  g.globalCompositeOperation = 'source-over';
  stroke(color, 1.1);
  stroke('#ffffff80', 0.4);
  g.restore();
}

export function glowLines(
  g: CanvasRenderingContext2D,
  lines: readonly Line[],
  scale: number,
  color: string,
  width?: number,
): void {
  g.beginPath();
  for (const line of lines) trace(g, line, scale);
  glow(g, color, width);
}

export function glowRing(g: CanvasRenderingContext2D, radius: number, color: string, width?: number): void {
  g.beginPath();
  g.arc(0, 0, radius, 0, 2 * Math.PI);
  glow(g, color, width);
}

/** A soft ball of light at the origin. */
export function flare(g: CanvasRenderingContext2D, radius: number, color: string, core = '#ffffff'): void {
  const light = g.createRadialGradient(0, 0, 0, 0, 0, radius);
  light.addColorStop(0, core);
  light.addColorStop(0.2, `${color}b0`);
  light.addColorStop(0.55, `${color}30`);
  light.addColorStop(1, `${color}00`);
  g.save();
  g.globalCompositeOperation = 'lighter';
  g.fillStyle = light;
  g.fillRect(-radius, -radius, 2 * radius, 2 * radius);
  g.restore();
}

/** Paints with the origin moved, and turned clockwise by so many degrees. */
export function placed(
  g: CanvasRenderingContext2D,
  x: number,
  y: number,
  degrees: number,
  paint: () => void,
): void {
  g.save();
  g.translate(x, y);
  g.rotate((degrees * Math.PI) / 180);
  paint();
  g.restore();
}
