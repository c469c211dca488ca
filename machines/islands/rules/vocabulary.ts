export const RESOURCES = ['wood', 'brick', 'sheep', 'wheat', 'ore'] as const;
export type Resource = (typeof RESOURCES)[number];

/** Gold is a terrain and not a resource: it pays cards of the owner's choice. */
export const TERRAINS = [...RESOURCES, 'gold', 'desert', 'sea'] as const;
export type Terrain = (typeof TERRAINS)[number];

/** A harbour takes any three of a kind, or two of the resource that it names. */
export const HARBOUR_TYPES = ['3:1', ...RESOURCES] as const;
export type HarbourType = (typeof HARBOUR_TYPES)[number];

/** What a ship can find on a coast: a point, a development card or a harbour. */
export const GIFT_KINDS = ['point', 'card', ...HARBOUR_TYPES] as const;
export type GiftKind = (typeof GIFT_KINDS)[number];

export const PIECE_KINDS = ['settlement', 'city', 'road', 'ship'] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

export const COLOURS = ['red', 'blue', 'white', 'orange', 'green', 'purple'] as const;
export type Colour = (typeof COLOURS)[number];
