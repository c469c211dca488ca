import { createMemo, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { geometryOf } from '../../../machines/islands';
import type { Terrain as TerrainKind } from '../../../machines/islands';
import { FogArt, HarbourBadge, HexArt, NumberToken, Pier, Shore } from '../art';
import { badgePoint, between, endsOf, pointOf, translate } from './board-layout';
import { RuleMarks } from './RuleMarks';
import type { Scene } from './scene';
import styles from './Terrain.module.css';

/** The sea round the grid deepens in steps, like the soundings on a chart. */
const SHALLOWS_WIDTHS = [50, 32, 14];

/** What does not move: sea, shores, land, fog and harbours, each layer over the last. */
export function Terrain(props: { readonly scene: Scene; readonly scale?: number }): JSX.Element {
  const grid = createMemo(() => props.scene.grid);
  const tiles = createMemo(() => props.scene.tiles);
  const hexesWith = (isWanted: (terrain: TerrainKind | undefined) => boolean): number[] =>
    geometryOf(grid()).hexes.flatMap(({ id }) => (isWanted(tiles()[id]?.terrain) ? [id] : []));
  const land = createMemo(() => hexesWith((terrain) => terrain !== undefined && terrain !== 'sea'));
  const at = (id: number): string => translate(pointOf(grid(), { site: 'hex', id }));

  const rim = createMemo(() =>
    geometryOf(grid())
      .edges.filter(({ hexes }) => hexes.length === 1)
      .flatMap(({ id }) => endsOf(grid(), id).map(({ x, y }, end) => `${'ML'[end]}${x} ${y}`))
      .join(''),
  );

  return (
    <>
      <g class={styles.shallows}>
        <For each={SHALLOWS_WIDTHS}>{(width) => <path d={rim()} stroke-width={width} />}</For>
      </g>
      {/* Sea lies under every hex, so that a coast looks the same beside fog as beside water. */}
      <For each={hexesWith(() => true)}>
        {(id) => (
          <g transform={at(id)}>
            <HexArt terrain="sea" variant={id} />
          </g>
        )}
      </For>
      <For each={land()}>
        {(id) => (
          <g
            transform={at(id)}
            class={props.scene.lifting.includes(id) ? styles.rising : undefined}
          >
            <Shore />
          </g>
        )}
      </For>
      <For each={land()}>
        {(id) => (
          <g transform={at(id)}>
            <HexArt terrain={tiles()[id]?.terrain ?? 'sea'} variant={id} />
            <Show when={tiles()[id]?.number}>
              {(number) => <NumberToken number={number()} scale={props.scale} />}
            </Show>
          </g>
        )}
      </For>
      <For each={hexesWith((terrain) => terrain === undefined)}>
        {(id) => (
          <g transform={at(id)}>
            <FogArt variant={id} scale={props.scale} />
          </g>
        )}
      </For>
      <RuleMarks scene={props.scene} scale={props.scale} />
      <For each={props.scene.harbours}>
        {(harbour) => (
          <>
            <For each={endsOf(grid(), harbour.edge)}>
              {(end) => <Pier from={end} to={between(end, badgePoint(grid(), harbour), 0.8)} />}
            </For>
            <g transform={translate(badgePoint(grid(), harbour))}>
              <HarbourBadge type={harbour.type} scale={props.scale} />
            </g>
          </>
        )}
      </For>
    </>
  );
}
