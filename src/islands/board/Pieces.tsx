import { createMemo, For, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Piece, Point, Site } from '../../../machines/islands';
import { FogArt, hexagonPoints, NumberToken, PieceArt, PirateArt, RobberArt } from '../art';
import { angleOf, piratePoint, pointOf, robberPoint, translate } from './board-layout';
import styles from './Pieces.module.css';
import type { Scene } from './scene';

const WISPS = [0, 60, 120, 180, 240, 300];

/** A star of twelve rays, to go behind a number that has been rolled. */
const BURST = Array.from({ length: 24 }, (_, point) => {
  const [reach, turn] = [point % 2 === 0 ? 54 : 38, (point * Math.PI) / 12];
  return `${reach * Math.cos(turn)},${reach * Math.sin(turn)}`;
}).join(' ');

function PiecesOn(props: {
  readonly grid: string;
  readonly site: Site;
  readonly pieces: readonly (Piece | null)[];
}): JSX.Element {
  return (
    <Index each={props.pieces}>
      {(piece, id) => (
        <Show when={piece()}>
          {(standing) => (
            <g transform={translate(pointOf(props.grid, { site: props.site, id }))}>
              <g class={styles.piece}>
                <PieceArt {...standing()} angle={angleOf(props.grid, { site: props.site, id })} />
              </g>
            </g>
          )}
        </Show>
      )}
    </Index>
  );
}

function Roaming(props: { readonly at: Point; readonly children: JSX.Element }): JSX.Element {
  return (
    <g class={styles.roaming} style={{ translate: `${props.at.x}px ${props.at.y}px` }}>
      {props.children}
    </g>
  );
}

/** What moves over the terrain: the glow of a roll, lifting fog, pieces, robber and pirate. */
export function Pieces(props: { readonly scene: Scene; readonly scale?: number }): JSX.Element {
  const grid = createMemo(() => props.scene.grid);
  const at = (id: number): string => translate(pointOf(grid(), { site: 'hex', id }));
  return (
    <>
      <For each={props.scene.glowing}>
        {(id) => (
          <g transform={at(id)}>
            <g class={styles.glow}>
              <polygon points={hexagonPoints(93)} />
              <polygon points={hexagonPoints(93)} />
            </g>
            <g class={styles.burst}>
              <polygon points={BURST} />
              <Show when={props.scene.tiles[id]?.number}>
                {(number) => <NumberToken number={number()} scale={props.scale} />}
              </Show>
            </g>
          </g>
        )}
      </For>
      <For each={props.scene.lifting}>
        {(id) => (
          <g transform={at(id)}>
            <g class={styles.lifting}>
              <FogArt variant={id} />
            </g>
            <For each={WISPS}>
              {(turn) => (
                <g transform={`rotate(${turn + id * 17})`}>
                  <path
                    class={styles.wisp}
                    d="M30-40a22 22 0 0 1 36 10 28 28 0 0 1 6 52 22 22 0 0 1-38 14 44 44 0 0 1-4-76Z"
                  />
                </g>
              )}
            </For>
          </g>
        )}
      </For>
      <PiecesOn grid={grid()} site="edge" pieces={props.scene.links} />
      <PiecesOn grid={grid()} site="corner" pieces={props.scene.buildings} />
      <Show when={props.scene.robber !== null && robberPoint(props.scene, props.scene.robber)}>
        {(point) => (
          <Roaming at={point()}>
            <RobberArt />
          </Roaming>
        )}
      </Show>
      <Show when={props.scene.pirate !== null && piratePoint(props.scene, props.scene.pirate)}>
        {(point) => (
          <Roaming at={point()}>
            <PirateArt />
          </Roaming>
        )}
      </Show>
    </>
  );
}
