/** Something with a place of its own, that paints and updates itself. */
export abstract class Sprite {
  visible = true;

  constructor(
    public x = 0,
    public y = 0,
  ) {}

  update(): void {}

  /** The origin has been moved to the sprite's position. */
  abstract paint(g: CanvasRenderingContext2D): void;
}

/** Looks after the sprites of one kind. */
export class SpriteManager<Kind extends Sprite = Sprite> {
  readonly sprites = new Set<Kind>();

  add(sprite: Kind): Kind {
    this.sprites.add(sprite);
    return sprite;
  }

  /** Safe during `update`. */
  remove(sprite: Kind): void {
    this.sprites.delete(sprite);
  }

  update(): void {
    for (const sprite of this.sprites) sprite.update();
  }

  paint(g: CanvasRenderingContext2D): void {
    for (const sprite of this.sprites) {
      if (!sprite.visible) continue;
      g.save();
      g.translate(sprite.x, sprite.y);
      sprite.paint(g);
      g.restore();
    }
  }
}
