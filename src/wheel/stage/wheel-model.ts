import {
  BoxGeometry,
  CircleGeometry,
  ConeGeometry,
  CylinderGeometry,
  Group,
  MeshBasicMaterial,
  RingGeometry,
  SphereGeometry,
  TorusGeometry,
} from 'three';
import type { BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { BULB_CIRCUITS, BULB_COUNT, bulbColour, SPOTLIGHT } from './lighting';
import { createLacquer, withGlints, withSheen } from './lit-surfaces';
import { TOWN, WALL_COLOUR, WINDOW_COLOUR } from './town';
import {
  HUB_RADIUS,
  PEG_RADIUS,
  pegBearings,
  POINTER,
  RIM_RADIUS,
  SQUASH,
  toRadians,
} from './view';
import type { Pose, WheelLook } from './view';
import { createPartFactory } from './part-factory';
import type { Place, PartFactory } from './part-factory';

const SEGMENTS = 72;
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
  setPose(pose: Pose): void;
  dispose(): void;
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

/** Copies of a shape as one, since each draw call costs software WebGL dear. */
function repeated(shape: BufferGeometry, places: Place[]): BufferGeometry {
  return mergeGeometries(places.map((place) => shape.clone().translate(...place)));
}

function buildDrum(
  { add, gold, polishedGold, paint }: PartFactory,
  circuits: MeshBasicMaterial[],
): Group {
  const drum = new Group();
  const radius = RIM_RADIUS - 0.015;
  const wall = new CylinderGeometry(radius, radius, DRUM_DEPTH, SEGMENTS, 1, true);
  add(drum, wall, paint('#12277f'), [0, -DRUM_DEPTH / 2, 0]);
  add(drum, withGlints(ring(RIM_RADIUS - 0.04, 0.048)), polishedGold, [0, 0, 0]);
  add(drum, withGlints(ring(radius, 0.026)), polishedGold, [0, -DRUM_DEPTH, 0]);
  const sockets = pegBearings(BULB_COUNT).map((bearing) => around(radius, bearing, -0.12));
  circuits.forEach((light, circuit) => {
    const places = sockets.filter((_, index) => index % BULB_CIRCUITS === circuit);
    add(drum, repeated(new SphereGeometry(0.022, 8, 6), places), light, [0, 0, 0]);
  });
  const post = new CylinderGeometry(0.035, 0.06, DRUM_DEPTH + 0.05, 16);
  add(drum, post, gold, [POINTER.pivot, 0.025 - DRUM_DEPTH / 2, POINTER_SHIFT]);
  return drum;
}

function buildTown({ add, gold, paint }: PartFactory): Group {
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

function buildRotor(factory: PartFactory, look: WheelLook): Group {
  const { add, gold } = factory;
  const rotor = new Group();
  const places = pegBearings(look.wedgeCount).map((bearing) => around(PEG_RADIUS, bearing, 0));
  const stem = new CylinderGeometry(0.011, 0.014, 0.06, 6, 1, true);
  add(rotor, repeated(stem, places), gold, [0, 0.03, 0]);
  add(rotor, repeated(new SphereGeometry(0.02, 8, 5), places), gold, [0, 0.06, 0]);
  return rotor.add(buildTown(factory));
}

/** Shades all but the wedge along X, and draws a line round that one. */
function buildSpotlight({ add }: PartFactory, wedgeAngle: number): Group {
  const spotlight = new Group();
  const { shade, opacity, edge, edgeWidth } = SPOTLIGHT;
  const rest = new RingGeometry(
    HUB_RADIUS,
    1,
    SEGMENTS,
    1,
    wedgeAngle / 2,
    2 * Math.PI - wedgeAngle,
  );
  const dusk = new MeshBasicMaterial({ color: shade, opacity, transparent: true });
  add(spotlight, rest.rotateX(-Math.PI / 2), dusk, [0, 0.002, 0]);
  const light = new MeshBasicMaterial({ color: edge });
  for (const side of [-0.5, 0.5]) {
    const line = new BoxGeometry(1, 0.008, edgeWidth).translate(0.5, 0, 0);
    add(spotlight, line.rotateY(side * wedgeAngle), light, [0, 0, 0]);
  }
  return spotlight;
}

function buildPointer({ add, gold, paint }: PartFactory): Group {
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
  const factory = createPartFactory();
  const wedgeAngle = (2 * Math.PI) / look.wedgeCount;
  const circuits = Array.from({ length: BULB_CIRCUITS }, () => new MeshBasicMaterial());
  const spotlight = buildSpotlight(factory, wedgeAngle);
  const rotor = buildRotor(factory, look).add(spotlight);
  const pointer = buildPointer(factory);
  const root = new Group().add(buildDrum(factory, circuits), rotor, pointer);

  // The face's texture turns while its shape, which holds the light, stands still.
  const snapshot = factory.texture(look.face);
  snapshot.anisotropy = 2;
  snapshot.center.set(0.5, 0.5);
  const face = new RingGeometry(HUB_RADIUS - 0.02, 1, SEGMENTS).rotateX(-Math.PI / 2);
  factory.add(root, withSheen(face, look.isGlossy ? 1 : 0), createLacquer(snapshot), [0, 0, 0]);

  function setPose({ angle, deflection, chase, litWedge }: Pose): void {
    rotor.rotation.y = -toRadians(angle);
    snapshot.rotation = -toRadians(angle);
    pointer.rotation.y = toRadians(deflection);
    spotlight.visible = litWedge !== null;
    spotlight.rotation.y = -(litWedge ?? 0) * wedgeAngle;
    circuits.forEach((light, circuit) => light.color.set(bulbColour(circuit, chase)));
  }
  return { root, setPose, dispose: factory.dispose };
}
