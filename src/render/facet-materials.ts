import { DoubleSide, FrontSide, ShaderMaterial, type Side } from 'three';
import { SUN } from './atmosphere.ts';
import { DAYLIGHT, type Daylight } from './daylight.ts';
import { WEAR } from './wear.ts';

const PLACEMENT = /* glsl */ `
  attribute vec3 origin, scale;
  attribute vec4 turn;

  // Blending shortens a quaternion, so this allows for any length.
  vec3 turned(vec3 v) {
    return v + 2.0 / dot(turn, turn) * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
  }
`;

const VARYINGS = /* glsl */ `
  varying vec3 vPoint, vInset;
  varying vec2 vOnFace;
  varying float vTone;
  flat varying vec4 vNormalAndWear, vColorAndGlow;
`;

const VERTEX = /* glsl */ `
  ${SUN}
  ${PLACEMENT}
  ${VARYINGS}
  attribute vec3 inset;
  attribute float faceColor, paint, glow, wear, crackSpacing, seed;

  vec3 unpackColor(float hex) {
    vec3 bytes = vec3(ivec3(hex) >> ivec3(16, 8, 0) & 255);
    vec3 srgb = bytes / 255.0;
    return mix(srgb / 12.92, pow((srgb + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
  }

  void main() {
    vec3 scaled = position * scale;
    // Stretching a solid along an axis tips its normals away from that axis.
    vec3 facing = normalize(normal / scale);
    vec3 across = normalize(cross(facing, abs(facing.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
    vOnFace = vec2(dot(scaled, across), dot(scaled, cross(facing, across))) / crackSpacing;
    vOnFace += seed + 5.0 * facing.xy;

    vPoint = origin + turned(scaled);
    vInset = inset;
    // A little lighter at the top and towards the sun, which gives a flat face some depth.
    vTone = 1.0 + 0.13 * dot(turned(position), TO_SUN + vec3(0.0, 0.4, 0.0)) / max(length(position), 1e-20);
    vNormalAndWear = vec4(turned(facing), wear);
    vColorAndGlow = vec4(unpackColor(paint < 0.0 ? faceColor : paint), glow);
    gl_Position = projectionMatrix * (viewMatrix * vec4(vPoint, 1.0));
  }
`;

const FRAGMENT = /* glsl */ `
  ${DAYLIGHT}
  ${WEAR}
  ${VARYINGS}

  // Each face draws its half of an edge. The line fades where the face is too small to carry it.
  float edgeCover() {
    vec3 dx = dFdx(vInset), dy = dFdy(vInset);
    vec3 facePixels = inversesqrt(dx * dx + dy * dy + 1e-12);
    vec3 cover = clamp(0.95 * pixelRatio + 0.5 - vInset * facePixels, 0.0, 1.0);
    cover *= smoothstep(2.0, 18.0, facePixels / pixelRatio);
    return max(cover.x, max(cover.y, cover.z));
  }

  void main() {
    vec3 normal = gl_FrontFacing ? vNormalAndWear.xyz : -vNormalAndWear.xyz;
    vec3 surface = vColorAndGlow.rgb * vTone;
    float wear = vNormalAndWear.w, glow = vColorAndGlow.w;

    mat2 pixelSides = mat2(dFdx(vOnFace), dFdy(vOnFace));
    vec3 emitted = vec3(0.0);
    if (wear > 0.0) emitted = weather(surface, vOnFace, pixelSides, wear);

    // Edges catch the light like a fine bevel, except on faces too pale to show that.
    float edge = edgeCover();
    float pale = smoothstep(0.73, 0.76, dot(vColorAndGlow.rgb, vec3(0.25, 0.6, 0.15)));
    surface = mix(surface, mix(0.6 * surface + 0.62, 0.45 * surface, pale), edge);

    vec3 sight = vPoint - cameraPosition;
    float range = length(sight);
    vec3 ray = sight / range;
    float sunlight = sunlightAt(vPoint, normal);
    vec3 color = shaded(surface, normal, sunlight);

    // A satin finish: a broad glint of the sun, and some sky at a grazing angle.
    float glint = exp2(14.0 * (dot(reflect(ray, normal), TO_SUN) - 1.0));
    float grazing = 1.0 - abs(dot(ray, normal));
    color += 0.2 * glint * sunlight * clamp(8.0 * dot(normal, TO_SUN), 0.0, 1.0);
    color = mix(color, horizonColor(ray), 0.12 * grazing * grazing * grazing * grazing);

    // Edges are the first to glow, and the last to cool.
    float heat = min(glow * (glow + 4.0 * edge), 1.0);
    color = mix(color, mix(EMBER, FLAME, min(glow * glow + 0.3 * edge, 1.0)), heat) + emitted;
    gl_FragColor = toScreen(behindHaze(color, ray, range));
  }
`;

const SHADOW_VERTEX = /* glsl */ `
  ${PLACEMENT}

  void main() {
    gl_Position = projectionMatrix * (viewMatrix * vec4(origin + turned(position * scale), 1.0));
  }
`;

/** The materials that all batches share. They outlive a world, so a change of scene compiles nothing. */
export class FacetMaterials {
  readonly closed: ShaderMaterial;
  /** Shows the backs of faces too. */
  readonly open: ShaderMaterial;
  readonly shadow = new ShaderMaterial({
    vertexShader: SHADOW_VERTEX,
    fragmentShader: 'void main() { gl_FragColor = vec4(1.0); }',
    colorWrite: false,
  });

  constructor(daylight: Daylight) {
    const showing = (side: Side): ShaderMaterial =>
      new ShaderMaterial({
        uniforms: daylight.uniforms(),
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        lights: true,
        side,
        // three would cast from the back faces, which lets light in under a resting solid.
        shadowSide: side,
      });
    this.closed = showing(FrontSide);
    this.open = showing(DoubleSide);
  }

  dispose(): void {
    this.closed.dispose();
    this.open.dispose();
    this.shadow.dispose();
  }
}
