/*
 * The 3D wheel's light is stored in the corners of shapes that do not turn, so that it costs
 * software WebGL no lamp and no second pass.
 */
import { Float32BufferAttribute, MeshBasicMaterial, Vector3 } from 'three';
import type { BufferGeometry, Material, Texture } from 'three';
import { glintAt, sheenAt } from './lighting';

type Shader = (bearing: number, radius: number) => [number, number, number];

function withColours(geometry: BufferGeometry, shade: Shader): BufferGeometry {
  const corners = geometry.getAttribute('position');
  const colours = Array.from({ length: corners.count }, (_, index) => {
    const { x, z } = new Vector3().fromBufferAttribute(corners, index);
    return shade(Math.atan2(z, x), Math.hypot(x, z));
  });
  return geometry.setAttribute('color', new Float32BufferAttribute(colours.flat(), 3));
}

/** Gold turns brown in the dark and white under a lamp, so blue varies most. */
export function withGlints(geometry: BufferGeometry): BufferGeometry {
  return withColours(geometry, (bearing) => {
    const glint = glintAt(bearing);
    return [0.3 + 1.2 * glint, 0.2 + 1.4 * glint ** 1.4, 0.1 + 2 * glint ** 3];
  });
}

/** For `createLacquer`: red is how much light falls on a spot, and green how much it mirrors. */
export function withSheen(geometry: BufferGeometry, strength: number): BufferGeometry {
  return withColours(geometry, (bearing, radius) => [
    1 + strength * (0.25 * sheenAt(bearing) + 0.07 * (Math.cos(2 * bearing - 0.7) - 1)),
    strength * 0.06 * radius * sheenAt(bearing),
    0,
  ]);
}

export function createLacquer(map: Texture): Material {
  const material = new MeshBasicMaterial({ map, vertexColors: true });
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace(
      '#include <color_fragment>',
      'diffuseColor.rgb = diffuseColor.rgb * vColor.r + vColor.g;',
    );
  };
  return material;
}
