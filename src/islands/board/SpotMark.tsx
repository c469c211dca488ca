import { Match, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { hexagonPoints, PieceArt, PirateArt, RobberArt } from '../art';
import { angleOf, piratePoint, pointOf, robberPoint, translate } from './board-layout';
import type { Preview, Scene, Spot } from './scene';
import styles from './SpotMark.module.css';

export interface SpotMarkProps {
  readonly id: string;
  readonly scene: Scene;
  readonly spot: Spot;
  /** Whether the keyboard's cursor is here. */
  readonly isCursor: boolean;
  readonly onHover: (isHovered: boolean) => void;
  readonly onClick: (event: MouseEvent) => void;
}

/** The named, and perhaps lit, target for one hex, corner or edge. */
export function SpotMark(props: SpotMarkProps): JSX.Element {
  const isRinged = (): boolean => {
    const { site, id, preview } = props.spot;
    const isUpgrade = preview?.kind === 'city' && site === 'corner' && props.scene.buildings[id];
    return Boolean(isUpgrade) || preview?.kind === 'remove' || preview?.kind === 'lift';
  };
  const outline = (name: string | undefined): JSX.Element => (
    <Show
      when={props.spot.site === 'hex'}
      fallback={<circle class={name} r={props.spot.preview?.kind === 'remove' ? 28 : 40} />}
    >
      <polygon class={name} points={hexagonPoints(94)} />
    </Show>
  );
  return (
    <g
      id={props.id}
      class={styles.spot}
      role={props.spot.preview ? 'button' : 'img'}
      aria-label={props.spot.name}
      data-site={props.spot.site}
      data-preview={props.spot.preview?.kind}
      transform={translate(pointOf(props.scene.grid, props.spot))}
      onPointerEnter={(event) => props.onHover(event.pointerType !== 'touch')}
      onPointerLeave={() => props.onHover(false)}
      onClick={(event) => props.onClick(event)}
    >
      {outline(styles.target)}
      <Show when={props.spot.preview && props.spot.site !== 'hex'}>
        <Show when={!isRinged()}>
          <circle class={styles.halo} r={21} />
        </Show>
        <circle class={styles.light} r={isRinged() ? 35 : 12} data-ring={isRinged()} />
      </Show>
      <Show when={props.spot.site === 'hex' && (props.spot.preview?.kind ?? 'reveal') !== 'reveal'}>
        <g class={styles.landing}>
          <polygon points={hexagonPoints(58)} />
          <polygon points={hexagonPoints(58)} />
        </g>
      </Show>
      <Show when={props.isCursor}>
        <g class={styles.cursor}>
          {outline(undefined)}
          {outline(undefined)}
        </g>
      </Show>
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
