import {
  BoxGeometry,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';

/**
 * The usual way to draw a simulation with three. It is given every advantage: one shared geometry and
 * material, no sky or ground, and no interpolation.
 */
export class MeshPerBox {
  renderer = new WebGLRenderer({ antialias: true });
  scene = new Scene();
  camera = new PerspectiveCamera(55, innerWidth / innerHeight, 1, 2000);

  constructor(container) {
    this.renderer.setSize(container.clientWidth, container.clientHeight);
    this.renderer.shadowMap.enabled = true;
    container.append(this.renderer.domElement);

    const sun = new DirectionalLight();
    sun.position.set(-120, 150, 70);
    sun.castShadow = true;
    Object.assign(sun.shadow.camera, { left: -160, right: 160, bottom: -160, top: 160 });
    this.scene.add(sun, new HemisphereLight());
  }

  show(world) {
    const geometry = new BoxGeometry(2, 2, 2);
    const material = new MeshLambertMaterial();
    this.objects = world.objects;
    this.meshes = world.objects.map((object) => {
      const mesh = new Mesh(geometry, material);
      mesh.scale.fromArray(object.scale);
      mesh.castShadow = mesh.receiveShadow = true;
      this.scene.add(mesh);
      return mesh;
    });
  }

  rememberPoses() {}

  draw() {
    for (let index = 0; index < this.meshes.length; index++) {
      this.meshes[index].position.copy(this.objects[index].position);
      this.meshes[index].quaternion.copy(this.objects[index].quaternion);
    }
    this.renderer.render(this.scene, this.camera);
  }

  dispose() {
    this.renderer.dispose();
    this.renderer.domElement.remove();
  }
}
