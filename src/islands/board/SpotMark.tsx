import { Match, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { hexagonPoints, PieceArt, PirateArt, RobberArt } from '../art';
import { angleOf, piratePoint, pointOf, robberPoint, translate } from './board-layout';
import type { Preview, Scene, Spot } from './scene';
import styles from './SpotMark.module.css';

export interface SpotMarkProps {
  readonly id: string;
  readonly grid: string;
  readonly spot: Spot;
  readonly onHover: (isHovered: boolean) => void;
  readonly onClick: () => void;
}

function outlineOf(spot: Spot, name?: string): JSX.Element {
  return spot.site === 'hex' ? (
    <polygon class={name} points={hexagonPoints(94)} />
  ) : (
    <circle class={name} r={spot.preview?.kind === 'remove' ? 28 : 40} />
  );
}

/** One expression, and no `Show`s: the opening lights a hundred spots, and one click puts them all out. */
function lightOf(spot: Spot): JSX.Element {
  const { site, preview } = spot;
  if (!preview || (site === 'hex' && preview.kind === 'reveal')) {
    return null;
  }
  if (site === 'hex') {
    return (
      <g class={styles.landing}>
        <polygon points={hexagonPoints(58)} />
        <polygon points={hexagonPoints(58)} />
      </g>
    );
  }
  return spot.isTaken ? (
    <g class={styles.ring}>
      <circle r={42} />
      <circle r={42} />
    </g>
  ) : (
    <g class={styles.light}>
      <circle r={21} />
      <circle r={12} />
    </g>
  );
}

/** The named, and perhaps lit, target for one hex, corner or edge. */
export function SpotMark(props: SpotMarkProps): JSX.Element {
  return (
    <g
      id={props.id}
      class={styles.spot}
      role={props.spot.preview ? 'button' : 'img'}
      aria-label={props.spot.name}
      data-site={props.spot.site}
      data-preview={props.spot.preview?.kind}
      transform={translate(pointOf(props.grid, props.spot))}
      onPointerEnter={(event) => props.onHover(event.pointerType !== 'touch')}
      onPointerLeave={() => props.onHover(false)}
      onClick={() => props.onClick()}
    >
      {outlineOf(props.spot, styles.target)}
      {lightOf(props.spot)}
    </g>
  );
}

/** The keyboard's cursor. */
export function SpotCursor(props: { readonly grid: string; readonly spot: Spot }): JSX.Element {
  return (
    <g class={styles.cursor} transform={translate(pointOf(props.grid, props.spot))}>
      {outlineOf(props.spot)}
      {outlineOf(props.spot)}
    </g>
  );
}

/** A ghost of what picking a lit spot would put there. */
export function SpotPreview(props: { readonly scene: Scene; readonly spot: Spot }): JSX.Element {
  const piece = (): Extract<Preview, { colour: string }> | undefined => {
    const { preview } = props.spot;
    return preview && 'colour' in preview ? preview : undefined;
  };
  const at = (): string => translate(pointOf(props.scene.grid, props.spot));
  return (
    <g class={styles.preview} aria-hidden="true">
      <Switch>
        <Match when={piece()}>
          {(ghost) => (
            <g transform={at()}>
              <PieceArt {...ghost()} angle={angleOf(props.scene.grid, props.spot)} />
            </g>
          )}
        </Match>
        <Match when={props.spot.preview?.kind === 'robber'}>
          <g transform={translate(robberPoint(props.scene, props.spot.id))}>
            <RobberArt />
          </g>
        </Match>
        <Match when={props.spot.preview?.kind === 'pirate'}>
          <g transform={translate(piratePoint(props.scene, props.spot.id))}>
            <PirateArt />
          </g>
        </Match>
        <Match when={props.spot.preview?.kind === 'remove'}>
          <g transform={at()} class={styles.cross}>
            <path d="M-20-20 20 20M20-20-20 20" />
            <path d="M-20-20 20 20M20-20-20 20" />
          </g>
        </Match>
      </Switch>
    </g>
  );
}
