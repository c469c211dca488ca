import { fillDisc, withStops } from './canvas';
import type { Brush } from './canvas';
import { BULB_COUNT, bulbColour, glintAt, sheenAt, SPOTLIGHT } from './lighting';
import { TOWN, WALL_COLOUR, WINDOW_COLOUR } from './town';
import {
  HUB_RADIUS,
  PEG_RADIUS,
  pegBearings,
  POINTER,
  RIM_RADIUS,
  SQUASH,
  toRadians,
  VIEW,
} from './view';
import type { Pose, WheelLook } from './view';

const GOLD = ['#8a5a12', '#ffe9a3', '#d99a25', '#fff6d2', '#c4861c', '#f7cf66', '#7d4f0e'];
const DRUM = ['#071247', '#1c3fae', '#2a58d6', '#132d8c', '#060f3d'];

/** Heights look this much as tall as they are, seen from the same place as the 3D wheel. */
const UPRIGHT = Math.sqrt(1 - SQUASH * SQUASH);

/** The part of the wheel in the zoomed view. */
export const ZOOM = { left: 0.33, width: 0.72, height: 0.33 };

function across(brush: Brush, radius: number, colours: readonly string[]): CanvasGradient {
  return withStops(brush.createLinearGradient(-radius, 0, radius, 0), colours);
}

/** A gradient round the wheel's middle. */
function around(brush: Brush, colourAt: (bearing: number) => string): CanvasGradient {
  const steps = 48;
  const colours = Array.from({ length: steps + 1 }, (_, step) =>
    colourAt((2 * Math.PI * step) / steps),
  );
  return withStops(brush.createConicGradient(0, 0, 0), colours);
}

function drawSpotlight(brush: Brush, wedge: number, wedgeCount: number): void {
  const wedgeAngle = (2 * Math.PI) / wedgeCount;
  brush.beginPath();
  brush.moveTo(0, 0);
  brush.arc(0, 0, 1, (wedge + 0.5) * wedgeAngle, (wedge - 0.5) * wedgeAngle);
  brush.closePath();
  brush.strokeStyle = SPOTLIGHT.edge;
  brush.lineWidth = SPOTLIGHT.edgeWidth;
  brush.stroke();
  brush.fillStyle = SPOTLIGHT.shade;
  brush.globalAlpha = SPOTLIGHT.opacity;
  brush.fill();
}

function drawDrum(brush: Brush, chase: number | null): void {
  const gold = across(brush, RIM_RADIUS, GOLD);
  fillDisc(brush, { y: 0.24, radius: RIM_RADIUS }, gold);
  fillDisc(brush, { y: 0.2, radius: RIM_RADIUS - 0.005 }, across(brush, RIM_RADIUS, DRUM));
  brush.fillRect(0.005 - RIM_RADIUS, 0, 2 * RIM_RADIUS - 0.01, 0.2);
  for (let index = 0; index < BULB_COUNT / 2; index += 1) {
    const bearing = ((index + 0.5) * 2 * Math.PI) / BULB_COUNT;
    const x = (RIM_RADIUS - 0.02) * Math.cos(bearing);
    const y = RIM_RADIUS * Math.sin(bearing) + 0.12;
    fillDisc(brush, { x, y, radius: 0.028 }, bulbColour(index, chase));
  }
  fillDisc(brush, { y: 0.04, radius: RIM_RADIUS }, '#8a5a12');
}

function drawTop(brush: Brush, look: WheelLook, { angle, litWedge }: Pose): void {
  const metal = around(brush, (bearing) => `hsl(42 80% ${24 + 64 * glintAt(bearing)}%)`);
  fillDisc(brush, { radius: RIM_RADIUS }, metal);
  fillDisc(brush, { radius: 1.012 }, '#6b430b');
  brush.save();
  brush.rotate(toRadians(angle));
  brush.drawImage(look.face, -1, -1, 2, 2);
  if (litWedge !== null) {
    drawSpotlight(brush, litWedge, look.wedgeCount);
  }
  brush.restore();
  for (const bearing of pegBearings(look.wedgeCount)) {
    const x = PEG_RADIUS * Math.cos(bearing + toRadians(angle));
    const y = PEG_RADIUS * Math.sin(bearing + toRadians(angle));
    fillDisc(brush, { x, y: y + 0.008, radius: 0.022 }, '#6b430b');
    fillDisc(brush, { x, y: y - 0.004, radius: 0.019 }, '#ffe9a3');
  }
}

function drawPointer(brush: Brush, deflection: number): void {
  brush.save();
  brush.translate(POINTER.pivot, 0);
  brush.rotate(-toRadians(deflection));
  brush.beginPath();
  brush.moveTo(-POINTER.length, 0);
  brush.arc(0, 0, POINTER.halfWidth, -1.85, 1.85);
  brush.closePath();
  brush.fillStyle = '#e5303a';
  brush.fill();
  brush.strokeStyle = '#fff6d2';
  brush.lineWidth = 0.012;
  brush.lineJoin = 'round';
  brush.stroke();
  fillDisc(brush, { radius: 0.028 }, '#ffe9a3');
  brush.restore();
}

function drawTown(brush: Brush, angle: number): void {
  const [cos, sin] = [Math.cos(toRadians(angle)), Math.sin(toRadians(angle))];
  const farthestFirst = TOWN.map((building) => ({
    ...building,
    x: building.x * cos - building.z * sin,
    z: building.x * sin + building.z * cos,
  })).sort((one, other) => one.z - other.z);

  for (const { x, z, width, height, roofHeight, roof } of farthestFirst) {
    const eaves = (z + width / 3) * SQUASH - height * UPRIGHT;
    brush.fillStyle = WALL_COLOUR;
    brush.fillRect(x - width / 2, eaves, width, height * UPRIGHT);
    brush.fillStyle = WINDOW_COLOUR;
    brush.fillRect(x - 0.013, eaves + 0.014, 0.026, 0.028);
    brush.fillStyle = roof;
    brush.beginPath();
    brush.moveTo(x - width * 0.64, eaves);
    brush.lineTo(x, eaves - roofHeight);
    brush.lineTo(x + width * 0.64, eaves);
    brush.fill();
  }
}

/** Wipes a canvas, and sets its units to wheel radii with the wheel's middle at `origin`. */
function begin(canvas: HTMLCanvasElement, width: number, origin: [number, number]): Brush | null {
  const brush = canvas.getContext('2d');
  const scale = canvas.width / width;
  brush?.resetTransform();
  brush?.clearRect(0, 0, canvas.width, canvas.height);
  brush?.setTransform(scale, 0, 0, scale, origin[0] * scale, origin[1] * scale);
  return brush;
}

/** The wheel without WebGL, drawn in the place and at the tilt of the 3D one. */
export function drawFlatWheel(canvas: HTMLCanvasElement, look: WheelLook, pose: Pose): void {
  const brush = begin(canvas, VIEW.width, [VIEW.centreX, VIEW.centreY]);
  if (brush) {
    brush.save();
    brush.scale(1, SQUASH);
    drawDrum(brush, pose.chase);
    drawTop(brush, look, pose);
    if (look.isGlossy) {
      const sheen = around(
        brush,
        (bearing) => `rgb(255 255 255 / ${(0.22 * sheenAt(bearing)).toFixed(3)})`,
      );
      fillDisc(brush, { radius: 1 }, sheen);
    }
    fillDisc(brush, { radius: HUB_RADIUS + 0.02 }, across(brush, HUB_RADIUS, GOLD));
    fillDisc(brush, { radius: HUB_RADIUS - 0.015 }, '#16308f');
    drawPointer(brush, pose.deflection);
    brush.restore();
    drawTown(brush, pose.angle);
  }
}

/** The pointer and the wedge under it, close up and from above. */
export function drawZoom(canvas: HTMLCanvasElement, look: WheelLook, pose: Pose): void {
  const brush = begin(canvas, ZOOM.width, [-ZOOM.left, ZOOM.height / 2]);
  if (brush) {
    drawTop(brush, look, pose);
    drawPointer(brush, pose.deflection);
  }
}
