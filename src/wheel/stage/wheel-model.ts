import {
  BoxGeometry,
  CanvasTexture,
  CircleGeometry,
  ConeGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshMatcapMaterial,
  SphereGeometry,
  SRGBColorSpace,
  TorusGeometry,
} from 'three';
import type { BufferGeometry, Material, Object3D } from 'three';
import { paintGoldBall, paintGlossBall } from './matcaps';
import { TOWN, WALL_COLOUR, WINDOW_COLOUR } from './town';
import { HUB_RADIUS, PEG_RADIUS, pegBearings, POINTER, RIM_RADIUS, SQUASH } from './view';
import type { WheelLook } from './view';

const SEGMENTS = 72;
const BULB_COUNT = 36;
const DRUM_DEPTH = 0.2;
const POINTER_HEIGHT = 0.05;

/**
 * Seen from the side, a raised tip would seem to point at the wedge behind. It is moved towards
 * the viewer until it covers the very spot that the rules read.
 */
const POINTER_SHIFT = POINTER_HEIGHT / Math.tan(Math.asin(SQUASH));

/** The wheel lies in the XZ plane with its face at height 0 and the pointer along X. */
export interface WheelModel {
  root: Group;
  rotor: Group;
  pointer: Group;
  dispose(): void;
}

type Place = [x: number, y: number, z: number];

/** Makes the model's parts, and remembers them so that all can be freed. */
interface Workshop {
  gold: Material;
  paint(colour: string): Material;
  texture(canvas: HTMLCanvasElement): CanvasTexture;
  add(parent: Object3D, geometry: BufferGeometry, material: Material, place: Place): void;
  dispose(): void;
}

function createWorkshop(): Workshop {
  const made = new Set<{ dispose(): void }>();
  const texture = (canvas: HTMLCanvasElement): CanvasTexture => {
    const result = new CanvasTexture(canvas);
    result.colorSpace = SRGBColorSpace;
    made.add(result);
    return result;
  };
  const gloss = texture(paintGlossBall());
  return {
    texture,
    gold: new MeshMatcapMaterial({ matcap: texture(paintGoldBall()) }),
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

function ring(radius: number, thickness: number): BufferGeometry {
  return new TorusGeometry(radius, thickness, 10, SEGMENTS).rotateX(Math.PI / 2);
}

function disc(radius: number): BufferGeometry {
  return new CircleGeometry(radius, SEGMENTS).rotateX(-Math.PI / 2);
}

function around(radius: number, bearing: number, height: number): Place {
  return [radius * Math.cos(bearing), height, radius * Math.sin(bearing)];
}

function buildDrum({ add, gold, paint }: Workshop): Group {
  const drum = new Group();
  const radius = RIM_RADIUS - 0.015;
  const wall = new CylinderGeometry(radius, radius, DRUM_DEPTH, SEGMENTS, 1, true);
  add(drum, wall, paint('#1f47c4'), [0, -DRUM_DEPTH / 2, 0]);
  add(drum, ring(RIM_RADIUS - 0.04, 0.048), gold, [0, 0, 0]);
  add(drum, ring(radius, 0.026), gold, [0, -DRUM_DEPTH, 0]);
  const bulb = new SphereGeometry(0.019, 8, 6);
  const light = new MeshBasicMaterial({ color: '#fff6d2' });
  for (const bearing of pegBearings(BULB_COUNT)) {
    add(drum, bulb, light, around(radius, bearing, -0.12));
  }
  const post = new CylinderGeometry(0.035, 0.06, DRUM_DEPTH + 0.05, 16);
  add(drum, post, gold, [POINTER.pivot, 0.025 - DRUM_DEPTH / 2, POINTER_SHIFT]);
  return drum;
}

function buildTown({ add, gold, paint }: Workshop): Group {
  const town = new Group();
  town.position.y = 0.02;
  add(town, disc(HUB_RADIUS), paint('#1c3fae'), [0, 0, 0]);
  add(town, ring(HUB_RADIUS, 0.024), gold, [0, 0, 0]);
  const walls = paint(WALL_COLOUR);
  const glass = paint(WINDOW_COLOUR);
  for (const { x, z, width, height, roofHeight, roof } of TOWN) {
    add(town, new BoxGeometry(width, height, width), walls, [x, height / 2, z]);
    // Two thin boxes, crossed inside the house, show as a window in each wall.
    add(town, new BoxGeometry(width + 0.004, 0.03, 0.026), glass, [x, height - 0.036, z]);
    add(town, new BoxGeometry(0.026, 0.03, width + 0.004), glass, [x, height - 0.036, z]);
    const pyramid = new ConeGeometry(width * 0.84, roofHeight, 4).rotateY(Math.PI / 4);
    add(town, pyramid, paint(roof), [x, height + roofHeight / 2, z]);
  }
  return town;
}

function buildRotor(workshop: Workshop, look: WheelLook): Group {
  const { add, gold, texture } = workshop;
  const rotor = new Group();
  const map = texture(look.face);
  map.anisotropy = 2;
  add(rotor, disc(1), new MeshBasicMaterial({ map }), [0, 0, 0]);
  const stem = new CylinderGeometry(0.011, 0.014, 0.06, 8, 1, true);
  const knob = new SphereGeometry(0.02, 10, 6);
  for (const bearing of pegBearings(look.wedgeCount)) {
    add(rotor, stem, gold, around(PEG_RADIUS, bearing, 0.03));
    add(rotor, knob, gold, around(PEG_RADIUS, bearing, 0.06));
  }
  return rotor.add(buildTown(workshop));
}

function buildPointer({ add, gold, paint }: Workshop): Group {
  const pointer = new Group();
  pointer.position.set(POINTER.pivot, POINTER_HEIGHT, POINTER_SHIFT);
  const layers = [
    {
      colour: '#fff',
      width: POINTER.halfWidth + 0.016,
      length: POINTER.length + 0.03,
      flatness: 0.1,
    },
    { colour: '#ff2f3d', width: POINTER.halfWidth, length: POINTER.length, flatness: 0.45 },
  ];
  for (const { colour, width, length, flatness } of layers) {
    const tip = new ConeGeometry(width, length, 16).rotateZ(Math.PI / 2).scale(1, flatness, 1);
    add(pointer, tip, paint(colour), [-length / 2, 0, 0]);
    add(pointer, new SphereGeometry(width, 16, 8).scale(1, flatness, 1), paint(colour), [0, 0, 0]);
  }
  add(pointer, new SphereGeometry(0.026, 12, 8), gold, [0, 0.025, 0]);
  return pointer;
}

export function buildWheelModel(look: WheelLook): WheelModel {
  const workshop = createWorkshop();
  const rotor = buildRotor(workshop, look);
  const pointer = buildPointer(workshop);
  const root = new Group().add(buildDrum(workshop), rotor, pointer);
  return { root, rotor, pointer, dispose: workshop.dispose };
}
