import Minus from 'lucide-solid/icons/minus';
import Plus from 'lucide-solid/icons/plus';
import { createSignal, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { DeskAct, DeskView } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { announce } from '../messages/announce';
import styles from './Desk.module.css';

const MOST_STEP = 1_000_000;

export interface ScoresProps {
  readonly view: DeskView;
  readonly onAct: (act: DeskAct) => void;
}

/** The seats on a host's desk. A name gives its seat the turn, and the buttons beside it change its score. */
export function Scores(props: ScoresProps): JSX.Element {
  const [typed, setTyped] = createSignal<string>();
  const step = (): number => Number(typed() ?? props.view.step);
  const adjusts = (): boolean => props.view.all.includes('ADJUST_SCORE');

  function whyNotAdjust(): string | undefined {
    if (!Number.isInteger(step()) || step() < 1 || step() > MOST_STEP) {
      return 'Change scores by a whole number from 1 to 1,000,000.';
    }
    return props.view.open.includes('ADJUST_SCORE')
      ? undefined
      : 'Scores cannot be changed just now.';
  }

  const adjuster = (seat: number, name: () => string, sign: number): JSX.Element => (
    <Button
      icon={sign > 0 ? Plus : Minus}
      aria-label={sign > 0 ? `Give ${step()} to ${name()}` : `Take ${step()} from ${name()}`}
      whyNot={whyNotAdjust()}
      onRefused={announce}
      onClick={() => props.onAct({ type: 'ADJUST_SCORE', seat, amount: sign * step() })}
    />
  );

  return (
    <div class={styles.scores}>
      <ul aria-label="Seats and scores">
        <Index each={props.view.names}>
          {(name, seat) => (
            <li aria-current={seat === props.view.turn}>
              <Show
                when={props.view.all.includes('GIVE_TURN')}
                fallback={<bdi class={styles.name}>{name()}</bdi>}
              >
                <Button
                  class={styles.name}
                  look="quiet"
                  aria-label={`${name()}: give the turn`}
                  whyNot={
                    props.view.mayTakeTurn.includes(seat)
                      ? undefined
                      : 'That seat cannot be given the turn now.'
                  }
                  onRefused={announce}
                  onClick={() => props.onAct({ type: 'GIVE_TURN', seat })}
                >
                  <bdi>{name()}</bdi>
                </Button>
              </Show>
              <b>{props.view.scores[seat]}</b>
              <Show when={adjusts()}>
                {adjuster(seat, name, -1)}
                {adjuster(seat, name, 1)}
              </Show>
            </li>
          )}
        </Index>
      </ul>
      <Show when={adjusts()}>
        <div class={styles.step}>
          <span>Press a name to give it the turn.</span>
          <label>
            Step
            <input
              type="number"
              min="1"
              max={MOST_STEP}
              value={typed() ?? props.view.step}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
        </div>
      </Show>
    </div>
  );
}
