export const RESOURCES = ['wood', 'brick', 'sheep', 'wheat', 'ore'] as const;
export type Resource = (typeof RESOURCES)[number];

/** Gold is a terrain and not a resource: it pays cards of the owner's choice. */
export const TERRAINS = [...RESOURCES, 'gold', 'desert', 'sea'] as const;
export type Terrain = (typeof TERRAINS)[number];

/** A harbour takes any three of a kind, or two of the resource that it names. */
export const HARBOUR_TYPES = ['3:1', ...RESOURCES] as const;
export type HarbourType = (typeof HARBOUR_TYPES)[number];

export const PIECE_KINDS = ['settlement', 'city', 'road', 'ship'] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

export const COLOURS = ['red', 'blue', 'white', 'orange'] as const;
export type Colour = (typeof COLOURS)[number];
