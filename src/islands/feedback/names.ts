import { byId, geometryOf, piecesOn } from '../../../machines/islands';
import type { BotName, Claim, Piece, Scenario, Tile } from '../../../machines/islands';
import { capitalised } from '../../../machines/kit';
import type { Place, Scene } from '../board/scene';

const CORNER_WAYS = ['north-west', 'north-east', 'east', 'south-east', 'south-west', 'west'];
const EDGE_WAYS = ['north', 'north-east', 'south-east', 'south', 'south-west', 'north-west'];

export const botName = (bot: BotName): string => `${capitalised(bot)} bot`;

export const pieceName = ({ colour, kind }: Piece): string => `${colour} ${kind}`;

export function tileName(tile: Tile | null | undefined): string {
  return tile ? [tile.terrain, tile.number ?? []].flat().join(' ') : 'fog';
}

export function cardsName(good: Claim['good'], count: number): string {
  return good === 'gold' ? `${count} of their choice` : `${count} ${good}`;
}

export function hexName({ grid, tiles }: Scene, id: number): string {
  const { column, row } = byId(geometryOf(grid).hexes, id);
  return `${tileName(tiles[id])} at column ${column}, row ${row}`;
}

/** A corner or an edge is named after one of its hexes, land if it can be. */
export function placeName(scene: Scene, { site, id }: Place): string {
  if (site === 'hex') {
    return hexName(scene, id);
  }
  const { hexes, corners, edges } = geometryOf(scene.grid);
  const around = site === 'corner' ? byId(corners, id).hexes : byId(edges, id).hexes;
  const host =
    around.find((hex) => (scene.tiles[hex]?.terrain ?? 'sea') !== 'sea') ?? byId(around, 0);
  const way =
    site === 'corner'
      ? CORNER_WAYS[byId(hexes, host).corners.indexOf(id)]
      : EDGE_WAYS[byId(hexes, host).edges.indexOf(id)];
  const others = around.filter((hex) => hex !== host).map((hex) => tileName(scene.tiles[hex]));
  const beside = others.length > 0 ? `, beside ${others.join(' and ')}` : '';
  return `${way} ${site} of ${hexName(scene, host)}${beside}`;
}

function harboursAt({ grid, harbours }: Scene, { site, id }: Place): string[] {
  const { edges } = geometryOf(grid);
  return harbours
    .filter(({ hex, edge }) =>
      ({ hex: [hex], edge: [edge], corner: byId(edges, edge).corners })[site].includes(id),
    )
    .map(({ type }) => (type === '3:1' ? '3:1 harbour' : `2:1 ${type} harbour`));
}

function thingsOnHex(scene: Scene, islands: Scenario['islands'], id: number): string[] {
  const cell = String(byId(geometryOf(scene.grid).hexes, id).cell);
  const island = islands.find(({ hexes }) => hexes.some((other) => String(other) === cell));
  const isLand = (scene.tiles[id]?.terrain ?? 'sea') !== 'sea';
  return [
    island && isLand ? [`on ${island.name}`] : [],
    scene.robber === id ? ['robber'] : [],
    scene.pirate === id ? ['pirate'] : [],
    scene.glowing.includes(id) ? ['producing'] : [],
  ].flat();
}

function ruleMarksAt({ ruleMarks }: Scene, { site, id }: Place): string[] {
  return ruleMarks
    .filter((mark) =>
      mark.kind === 'gift'
        ? (site === 'edge' && mark.edge === id) || (site === 'hex' && mark.hex === id)
        : site === 'hex' && mark.hexes.includes(id),
    )
    .map(({ text }) => text);
}

/** All that a sighted player sees at a place, and no more. */
export function describe(scene: Scene, islands: Scenario['islands'], place: Place): string {
  const { site, id } = place;
  const piece = site === 'hex' ? null : piecesOn(scene, site)[id];
  const parts = [
    ...(piece ? [pieceName(piece)] : []),
    placeName(scene, place),
    ...(site === 'hex' ? thingsOnHex(scene, islands, id) : []),
    ...harboursAt(scene, place),
    ...ruleMarksAt(scene, place),
  ];
  return capitalised(parts.join(', '));
}
