import { dequal } from 'dequal';
import { createMemo, For } from 'solid-js';
import type { JSX } from 'solid-js';
import { byId, geometryOf } from '../../../machines/islands';
import type { Point, RuleMark } from '../../../machines/islands';
import { FlagArt, GiftArt, INK, MarkArt, PLAYER_PAINTS, TotemArt } from '../art';
import { badgePoint, endsOf, giftPoint, pointOf, translate } from './board-layout';
import styles from './RuleMarks.module.css';
import type { Scene } from './scene';

export interface RuleMarksProps {
  readonly scene: Scene;
  readonly scale?: number;
}

const EARNER_SPACING = 25;

function borderOf(grid: string, hexes: readonly number[]): number[] {
  return geometryOf(grid)
    .edges.filter((edge) => edge.hexes.filter((hex) => hexes.includes(hex)).length === 1)
    .map(({ id }) => id);
}

/** Off a region's coast, in the water that has least else beside it. */
function flagPoint({ grid, tiles, harbours }: Scene, region: readonly number[]): Point {
  const { hexes, edges } = geometryOf(grid);
  const coasts = borderOf(grid, region).flatMap((edge) => {
    const sides = byId(edges, edge).hexes;
    const [hex, sea] = [true, false].map((is) => sides.find((id) => region.includes(id) === is));
    if (hex === undefined || sea === undefined || tiles[sea]?.terrain !== 'sea') {
      return [];
    }
    const around = byId(hexes, sea);
    const strangers = around.neighbours.filter(
      (id) => !region.includes(id) && tiles[id]?.terrain !== 'sea',
    );
    const piers = harbours.filter((harbour) => around.edges.includes(harbour.edge));
    return [{ hex, edge, clutter: strangers.length + 6 * piers.length }];
  });
  const [best] = coasts.sort((one, other) => one.clutter - other.clutter);
  return best ? badgePoint(grid, best) : pointOf(grid, { site: 'hex', id: byId(region, 0) });
}

function lineAlong(grid: string, edges: readonly number[], kind: RuleMark['kind']): JSX.Element {
  const path = edges
    .flatMap((edge) => endsOf(grid, edge).map(({ x, y }, end) => `${'ML'[end]}${x} ${y}`))
    .join('');
  return (
    <g class={styles.line} data-kind={kind}>
      <path d={path} />
      <path d={path} />
    </g>
  );
}

/** What a scenario's special rules show: borders, flags, totems and gifts. */
export function RuleMarks(props: RuleMarksProps): JSX.Element {
  function drawn(mark: RuleMark): JSX.Element {
    const { grid } = props.scene;
    const middleOf = (id: number): Point => pointOf(grid, { site: 'hex', id });
    switch (mark.kind) {
      case 'opening':
        return lineAlong(grid, borderOf(grid, mark.hexes), mark.kind);
      case 'closed':
        return mark.hexes.map((hex) => (
          <g transform={translate(middleOf(hex))}>
            <TotemArt />
          </g>
        ));
      case 'bonus':
        return (
          <>
            {lineAlong(grid, borderOf(grid, mark.hexes), mark.kind)}
            <g transform={translate(flagPoint(props.scene, mark.hexes))}>
              <FlagArt points={mark.points} scale={props.scale} />
              <For each={mark.earnedBy}>
                {(colour, place) => (
                  <g
                    transform={translate({
                      x: EARNER_SPACING * (place() % 3) - 12,
                      y: 32 + EARNER_SPACING * Math.floor(place() / 3),
                    })}
                  >
                    <circle
                      r="12"
                      fill={PLAYER_PAINTS[colour].main}
                      stroke={INK}
                      stroke-width="2"
                    />
                    <MarkArt colour={colour} />
                  </g>
                )}
              </For>
            </g>
          </>
        );
      case 'gift':
        return (
          <>
            {lineAlong(grid, [mark.edge], mark.kind)}
            <g transform={translate(giftPoint(grid, mark))}>
              <GiftArt gift={mark.gift} scale={props.scale} />
            </g>
          </>
        );
    }
  }
  const marks = createMemo(() => props.scene.ruleMarks, undefined, { equals: dequal });
  return <For each={marks()}>{(mark) => drawn(mark)}</For>;
}
