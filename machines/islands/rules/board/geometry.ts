/** The six sides of a flat-topped hex, clockwise. */
export const DIRECTIONS = ['n', 'ne', 'se', 's', 'sw', 'nw'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Axial coordinates. */
export type Cell = readonly [q: number, r: number];

/** A place on the board, in units of a hex's corner radius, with y downward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Hex extends Point {
  readonly id: number;
  readonly cell: Cell;
  /** Both count from 1, as a person would: from the left, and from the top of the column. */
  readonly column: number;
  readonly row: number;
  /** Clockwise from the north-west one. */
  readonly corners: readonly number[];
  /** In the order of `DIRECTIONS`. */
  readonly edges: readonly number[];
  readonly neighbours: readonly number[];
}

export interface Corner extends Point {
  readonly id: number;
  readonly hexes: readonly number[];
  readonly edges: readonly number[];
  /** The corner at the far end of each of `edges`. */
  readonly neighbours: readonly number[];
}

export interface Edge extends Point {
  readonly id: number;
  /** Two, or one on the rim of the grid. */
  readonly hexes: readonly number[];
  readonly corners: readonly [number, number];
}

/**
 * Every hex, corner and edge of a grid, each at the index of its id. Records hold these ids, so the
 * numbering must never change: hexes go down each column from the left, and corners and edges are
 * numbered as they are first met, clockwise round each hex in turn.
 */
export interface Geometry {
  readonly hexes: readonly Hex[];
  readonly corners: readonly Corner[];
  readonly edges: readonly Edge[];
  hexAt(cell: Cell): Hex | undefined;
}

const STEPS: Record<Direction, Cell> = {
  n: [0, -1],
  ne: [1, -1],
  se: [1, 0],
  s: [0, 1],
  sw: [-1, 1],
  nw: [-1, 0],
};

// Counted in half radii across and half heights down, every corner is a pair of whole numbers. So
// hexes find the corners that they share without comparing fractions.
const CORNER_OFFSETS = [
  [-1, -1],
  [1, -1],
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
] as const;

const pointAt = (across: number, down: number): Point => ({
  x: across / 2,
  y: (down * Math.sqrt(3)) / 2,
});

/** The item that an id stands for. */
export function byId<Item>(items: readonly Item[], id: number): Item {
  const item = items[id];
  if (item === undefined) {
    throw new RangeError(`Nothing on this board has the id ${id}.`);
  }
  return item;
}

export function cellBeside([q, r]: Cell, direction: Direction): Cell {
  const [stepQ, stepR] = STEPS[direction];
  return [q + stepQ, r + stepR];
}

export function columnLengths(grid: string): number[] {
  return grid.split('-').map(Number);
}

/** The middle column has q = 0, and the others are centred on it, or else half a hex higher. */
function columnsOf(grid: string): Cell[][] {
  const lengths = columnLengths(grid);
  const middle = Math.floor(lengths.length / 2);
  const centre = byId(lengths, middle) % 2 === 0 ? -0.5 : 0;
  return lengths.map((length, index) => {
    const q = index - middle;
    const top = Math.floor(centre - q / 2 - (length - 1) / 2);
    return Array.from({ length }, (_, row): Cell => [q, top + row]);
  });
}

type Unfinished<Part> = {
  [Key in keyof Part]: readonly number[] extends Part[Key] ? number[] : Part[Key];
};

function survey(grid: string): Geometry {
  const hexes = new Map<string, Unfinished<Hex>>();
  const corners = new Map<string, Unfinished<Corner>>();
  const edges = new Map<string, Unfinished<Edge>>();

  function cornerAt(across: number, down: number): Unfinished<Corner> {
    const key = `${across},${down}`;
    const corner = corners.get(key) ?? {
      id: corners.size,
      ...pointAt(across, down),
      hexes: [],
      edges: [],
      neighbours: [],
    };
    corners.set(key, corner);
    return corner;
  }

  function edgeBetween(from: Unfinished<Corner>, to: Unfinished<Corner>): Unfinished<Edge> {
    // The hex on the other side went round this edge the other way.
    const known = edges.get(`${to.id},${from.id}`);
    if (known) {
      return known;
    }
    const edge: Unfinished<Edge> = {
      id: edges.size,
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2,
      hexes: [],
      corners: [from.id, to.id],
    };
    edges.set(`${from.id},${to.id}`, edge);
    from.edges.push(edge.id);
    from.neighbours.push(to.id);
    to.edges.push(edge.id);
    to.neighbours.push(from.id);
    return edge;
  }

  function addHex(cell: Cell, column: number, row: number): void {
    const id = hexes.size;
    const [q, r] = cell;
    const [across, down] = [3 * q, 2 * r + q];
    const ring = CORNER_OFFSETS.map(([right, below]) => cornerAt(across + right, down + below));
    const sides = ring.map((corner, index) => edgeBetween(corner, byId(ring, (index + 1) % 6)));
    [...ring, ...sides].forEach((part) => part.hexes.push(id));
    hexes.set(String(cell), {
      id,
      cell,
      column,
      row,
      ...pointAt(across, down),
      corners: ring.map((corner) => corner.id),
      edges: sides.map((edge) => edge.id),
      neighbours: [],
    });
  }

  const hexAt = (cell: Cell): Hex | undefined => hexes.get(String(cell));

  columnsOf(grid).forEach((cells, column) =>
    cells.forEach((cell, row) => addHex(cell, column + 1, row + 1)),
  );
  for (const hex of hexes.values()) {
    hex.neighbours.push(...DIRECTIONS.flatMap((way) => hexAt(cellBeside(hex.cell, way))?.id ?? []));
  }
  return {
    hexes: [...hexes.values()],
    corners: [...corners.values()],
    edges: [...edges.values()],
    hexAt,
  };
}

const surveyed = new Map<string, Geometry>();

let latest: { readonly grid: string; readonly geometry: Geometry } | undefined;

/** Worked out once for each pattern, such as `3-4-5-4-3`, and kept out of every context. */
export function geometryOf(grid: string): Geometry {
  // A search asks for one grid millions of times, and even a look-up in the map would show.
  if (!latest || latest.grid !== grid) {
    latest = { grid, geometry: surveyed.get(grid) ?? survey(grid) };
    surveyed.set(grid, latest.geometry);
  }
  return latest.geometry;
}
