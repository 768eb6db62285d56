// What the site takes of three. Its renderer names every material's shader and every feature, so no bundler can drop one.
// The library is not affected, since it uses its host's three.
import { ShaderChunk } from 'three';

/** MeshBasicMaterial and LineBasicMaterial, their shadows, and what three puts at the head of every shader. */
const DRAWN_WITH = [
  'meshbasic_vert',
  'meshbasic_frag',
  'depth_vert',
  'depth_frag',
  'colorspace_pars_fragment',
];
const LEFT_OUT = 'Left out by scripts/lean-three.js';

function shaderTable() {
  const kept = new Set(DRAWN_WITH);
  for (const name of kept)
    for (const [, included] of ShaderChunk[name].matchAll(/#include <(\w+)>/g)) kept.add(included);
  const table = JSON.stringify(Object.fromEntries([...kept].map((name) => [name, ShaderChunk[name]])));
  return `export const ShaderChunk = new Proxy(${table}, { get: (kept, name) => kept[name] ?? '#error ${LEFT_OUT}' });`;
}

const refusing = (name) => `export function ${name}() { throw new Error('${LEFT_OUT}'); }`;

/** By the names of three's modules. */
const STAND_INS = {
  ShaderChunk: shaderTable(),
  // Environment maps and high dynamic range.
  PMREMGenerator: refusing('PMREMGenerator'),
  BackgroundBlurGenerator: refusing('BackgroundBlurGenerator'),
  WebGLCubeRenderTarget: refusing('WebGLCubeRenderTarget'),
  WebGLOutput: refusing('WebGLOutput'),
  // A basic material is handed this table too, and never reads it.
  DFGLUTData: 'export const getDFGLUT = () => null;',
  // What the renderer asks of it while there is no headset.
  WebXRManager: `
    import { EventDispatcher } from 'three';
    export class WebXRManager extends EventDispatcher {
      enabled = false;
      isPresenting = false;
      getEnvironmentBlendMode() {}
      setAnimationLoop() {}
      dispose() {}
    }`,
};

/** A plugin for vite. It bundles three from its many sources, so that a class arrives with the first chunk that uses it. */
export function leanThree() {
  return {
    name: 'lean-three',
    apply: 'build',
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
    load: {
      filter: { id: new RegExp(`/three/src/.*/(${Object.keys(STAND_INS).join('|')})\\.js$`) },
      handler: (id) => STAND_INS[/(\w+)\.js$/.exec(id)[1]],
    },
  };
}
