// Software WebGL costs a second a page and a tenth of one a frame. These run in the page, and spare a test that.

/** It also dismisses the notice of this, which would be in the pointer's way. */
function withhold() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, ...options) {
    if (type !== 'webgl2') return getContext.call(this, type, ...options);
    queueMicrotask(() => {
      for (const notice of document.querySelectorAll('.notice'))
        if (notice.textContent.includes('no WebGL')) notice.querySelector('.dismiss').click();
    });
    return null;
  };
}

function skipPixels() {
  const draws = ['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced'];
  for (const name of [...draws, 'clear', 'texSubImage2D', 'generateMipmap'])
    WebGL2RenderingContext.prototype[name] = () => {};
}

/** The page is laid out and hit as ever, but neither it nor its 2D canvases are painted. */
export function skipPainting() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('html, dialog, ::backdrop { opacity: 0 }');
  document.adoptedStyleSheets.push(sheet);
  for (const name of ['fill', 'fillRect', 'fillText', 'stroke'])
    CanvasRenderingContext2D.prototype[name] = () => {};
}

/** By a page's `webgl` option. */
export const WEBGL_SCRIPTS = { none: withhold, blank: skipPixels, drawn: null };
