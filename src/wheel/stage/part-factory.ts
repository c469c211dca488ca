import { CanvasTexture, Mesh, MeshMatcapMaterial, SRGBColorSpace } from 'three';
import type { BufferGeometry, Material, Object3D } from 'three';
import { paintGoldBall, paintGlossBall } from './matcaps';

export type Place = [x: number, y: number, z: number];

/** Makes the model's parts, and remembers them so that all can be freed. */
export interface PartFactory {
  gold: Material;
  /** Gold for a shape that carries its own glints. */
  polishedGold: Material;
  paint(colour: string): Material;
  texture(canvas: HTMLCanvasElement): CanvasTexture;
  add(parent: Object3D, geometry: BufferGeometry, material: Material, place: Place): void;
  dispose(): void;
}

export function createPartFactory(): PartFactory {
  const made = new Set<{ dispose(): void }>();
  const texture = (canvas: HTMLCanvasElement): CanvasTexture => {
    const result = new CanvasTexture(canvas);
    result.colorSpace = SRGBColorSpace;
    made.add(result);
    return result;
  };
  const gloss = texture(paintGlossBall());
  const gold = texture(paintGoldBall());
  return {
    texture,
    gold: new MeshMatcapMaterial({ matcap: gold }),
    polishedGold: new MeshMatcapMaterial({ matcap: gold, vertexColors: true }),
    paint: (color) => new MeshMatcapMaterial({ matcap: gloss, color }),
    add(parent, geometry, material, place) {
      const mesh = new Mesh(geometry, material);
      mesh.position.set(...place);
      parent.add(mesh);
      made.add(geometry).add(material);
    },
    dispose: () => made.forEach((thing) => thing.dispose()),
  };
}
