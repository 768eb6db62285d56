import { Applet } from '../../applet/applet.ts';
import { COLORS, fillBox, fillText, type Box } from '../../applet/look.ts';
import { button, type Widget } from '../../applet/widgets.ts';
import { CalculatorWindow } from './window.ts';

const EMBLEM = [
  ['+', COLORS.teal],
  ['−', COLORS.coral],
  ['×', COLORS.blue],
  ['÷', COLORS.violet],
] as const;

/** One button, which shows and hides the calculator's window. */
export default class CalculatorLauncher extends Applet {
  override popup = new CalculatorWindow();

  override paint(g: CanvasRenderingContext2D): void {
    EMBLEM.forEach(([symbol, color], index) => {
      const box: Box = [20 + index * 60, 26, 60, 60];
      fillText(g, symbol, box, { size: 58, bold: true, color });
    });
    // A lamp under the button, lit while the window is open.
    fillBox(g, [116, 180, 48, 6], this.popup.visible ? COLORS.teal : COLORS.hover);
  }

  override widgets(): Widget[] {
    const { popup } = this;
    return [
      button('Calculator', [20, 100, 240, 68], () => (popup.visible = !popup.visible), {
        // A new id lets go of the focus. Otherwise the Enter that ends a sum would close the window.
        id: popup.visible ? 'hide' : 'show',
        look: 'primary',
        size: 30,
      }),
    ];
  }
}
