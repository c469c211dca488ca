import { Show } from 'solid-js';
import type { ComponentProps, JSX } from 'solid-js';
import { Confetti } from '../../ui/Confetti';
import { HostFigure } from './HostFigure';
import type { Mood } from './Studio';
import styles from './Curtain.module.css';

export const CONFETTI_COLOURS = ['#ffd166', '#fff0b8', '#6fe0cb', '#ff9e85', '#8ecbff'];

export interface CurtainProps {
  readonly gesture: ComponentProps<typeof HostFigure>['gesture'];
  readonly mood?: Mood;
  readonly hasConfetti?: boolean;
  readonly children: JSX.Element;
}

/** The layout of the screens around the rounds: something to look at, with a host on each side. */
export function Curtain(props: CurtainProps): JSX.Element {
  return (
    <div class={styles.curtain} data-mood={props.mood}>
      <div class={styles.pat}>
        <HostFigure who="pat" gesture={props.gesture} />
      </div>
      <div class={styles.middle}>{props.children}</div>
      <div class={styles.vanna}>
        <HostFigure who="vanna" gesture={props.gesture === 'talk' ? 'point' : props.gesture} />
      </div>
      <Show when={props.hasConfetti}>
        <Confetti colours={CONFETTI_COLOURS} />
      </Show>
    </div>
  );
}
