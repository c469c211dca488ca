/** A building of the little town that turns on the wheel's hub. */
export interface Building {
  x: number;
  z: number;
  width: number;
  height: number;
  roofHeight: number;
  roof: string;
}

export const WALL_COLOUR = '#fff1cf';
export const WINDOW_COLOUR = '#27408b';

const ROOFS = ['#e2603a', '#3f9be0', '#f2b134'];
const HOUSE_COUNT = 6;
const STREET_RADIUS = 0.165;

const HOUSES = Array.from({ length: HOUSE_COUNT }, (_, index): Building => {
  const bearing = ((index + 0.5) * 2 * Math.PI) / HOUSE_COUNT;
  return {
    x: STREET_RADIUS * Math.cos(bearing),
    z: STREET_RADIUS * Math.sin(bearing),
    width: 0.085,
    height: index % 2 === 0 ? 0.07 : 0.1,
    roofHeight: 0.06,
    roof: ROOFS[index % ROOFS.length] ?? WALL_COLOUR,
  };
});

const TOWER: Building = {
  x: 0,
  z: 0,
  width: 0.09,
  height: 0.21,
  roofHeight: 0.12,
  roof: '#e2603a',
};

export const TOWN = [TOWER, ...HOUSES];
