// Uses every export of "facetworld/browser". It needs an element #world.
import { loadScene } from 'facetworld';
import { Applet, PopupWindow, Sprite, SpriteManager } from 'facetworld/browser';
import { button, field, label, mount, mountApplet, registerApplet } from 'facetworld/browser';

window.calls = [];

class Dot extends Sprite {
  update() {
    this.x++;
  }

  paint(g) {
    g.fillRect(this.x, this.y, 4, 4);
  }
}

class Note extends PopupWindow {
  title = 'Note';
  size = [200, 100];

  widgets() {
    return [label('In the note', [10, 10, 180, 40], { status: true })];
  }
}

class Tally extends Applet {
  dots = new SpriteManager();
  popup = new Note();
  said = '';

  init() {
    window.calls.push(`init ${this.param('word')}`);
    this.remember('best', '7');
    this.loop(50, () => this.dots.update()).start();
  }

  start() {
    window.calls.push(`start ${this.recall('best')}`);
  }

  stop() {
    window.calls.push('stop');
  }

  destroy() {
    window.calls.push('destroy');
  }

  paint(g) {
    this.dots.paint(g);
  }

  widgets() {
    return [
      button('Add', [10, 10, 100, 44], () => this.dots.add(new Dot(0, 200))),
      button('Show', [120, 10, 100, 44], () => (this.popup.visible = true), { look: 'primary' }),
      field('Say', [10, 70, 200, 44], { onEnter: (text) => (this.said = text) }),
      label(`${this.dots.sprites.size} dots ${this.said}`, [10, 130, 200, 44], { status: true }),
    ];
  }
}

registerApplet('tally', Tally, { title: 'Tally', size: [300, 300] });
const element = document.getElementById('world');
window.showFlat = () => mountApplet(element, 'tally', { word: 'flat' });
window.showWorld = async () => {
  const objects = [
    { class: 'Panel', applet: 'tally', params: { word: 'panel' }, position: [0, 4, 0] },
    { class: 'BouncingBox', position: [5, 9, 0] },
  ];
  return mount(element, await loadScene(JSON.stringify({ objects })), { paused: true });
};
