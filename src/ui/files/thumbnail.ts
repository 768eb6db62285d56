import { element } from '../kit/element.ts';
import type { View } from '../view/view.ts';

const SIZE = { width: 152, height: 108 };

/** The middle of the picture, as a small `data:` URL. There is none without WebGL, or while the world is hidden. */
export function thumbnailOf(view: View): string | undefined {
  const picture = view.element.clientWidth > 0 && view.picture();
  if (!picture) return undefined;
  const small = element('canvas', SIZE);
  const scale = Math.max(SIZE.width / picture.width, SIZE.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const g = small.getContext('2d');
  if (!g) return undefined;
  g.imageSmoothingQuality = 'high';
  g.drawImage(picture, (SIZE.width - width) / 2, (SIZE.height - height) / 2, width, height);
  return small.toDataURL('image/jpeg', 0.8);
}
