import { PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { SQUASH, toRadians, VIEW } from './view';
import type { Pose, WheelLook } from './view';
import { buildWheelModel } from './wheel-model';
import type { WheelModel } from './wheel-model';

const CAMERA_DISTANCE = 8;
const HOME_ELEVATION = Math.asin(SQUASH);

/** In a sweep the camera dips and swings round towards the pointer, in radians. */
const SWEEP = { dip: toRadians(9), swing: toRadians(24) };

/** The wheel drawn with three. It draws when it is asked to, and has no loop of its own. */
export interface Wheel3d {
  draw(look: WheelLook, pose: Pose, size: { width: number; height: number }): void;
  dispose(): void;
}

function createCamera(): PerspectiveCamera {
  const fieldOfView = (2 * Math.atan(VIEW.height / 2 / CAMERA_DISTANCE)) / toRadians(1);
  const camera = new PerspectiveCamera(fieldOfView, VIEW.width / VIEW.height, 5, 11);
  const { width, height, centreX, centreY } = VIEW;
  camera.setViewOffset(width, height, width / 2 - centreX, height / 2 - centreY, width, height);
  return camera;
}

function aim(camera: PerspectiveCamera, sweep: number): void {
  const elevation = HOME_ELEVATION - sweep * SWEEP.dip;
  camera.position.setFromSphericalCoords(
    CAMERA_DISTANCE,
    Math.PI / 2 - elevation,
    sweep * SWEEP.swing,
  );
  camera.lookAt(0, 0, 0);
}

export function createWheel3d(canvas: HTMLCanvasElement, context: WebGL2RenderingContext): Wheel3d {
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  const scene = new Scene();
  const camera = createCamera();
  let shown: { look: WheelLook; model: WheelModel } | undefined;

  function modelFor(look: WheelLook): WheelModel {
    if (shown?.look !== look) {
      shown?.model.dispose();
      shown = { look, model: buildWheelModel(look) };
      scene.clear().add(shown.model.root);
    }
    return shown.model;
  }

  return {
    draw(look, pose, { width, height }) {
      if (canvas.width !== width || canvas.height !== height) {
        renderer.setSize(width, height, false);
      }
      modelFor(look).setPose(pose);
      aim(camera, pose.sweep);
      renderer.render(scene, camera);
    },
    dispose() {
      shown?.model.dispose();
      renderer.dispose();
    },
  };
}
