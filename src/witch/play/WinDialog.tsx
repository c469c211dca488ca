import Crown from 'lucide-solid/icons/crown';
import RotateCw from 'lucide-solid/icons/rotate-cw';
import Target from 'lucide-solid/icons/target';
import Trophy from 'lucide-solid/icons/trophy';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { counted } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import type { Portrait } from './ClueCard';
import { compareResults } from '../../app/records/results';
import type { Result } from '../../app/records/results';
import { PairList } from './PairList';
import styles from './WinDialog.module.css';

export interface WinDialogProps {
  readonly verdict: string;
  readonly levelLabel: string;
  readonly result: Result;
  /** Absent if this game does not compete for the best result. */
  readonly best?: Result;
  readonly names: readonly string[];
  readonly scores: readonly number[];
  readonly portraits: readonly Portrait[];
  readonly missed: readonly Portrait[];
  readonly whyNotAgain?: string;
  readonly onPractise: () => void;
  readonly onPlayAgain: () => void;
  readonly onRefused: (reason: string) => void;
  /** The ways to begin a different game. */
  readonly children?: JSX.Element;
}

function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function WinDialog(props: WinDialogProps): JSX.Element {
  const isNew = (best: Result): boolean => compareResults(props.result, best) === 0;
  const pictures = (): Portrait[] => props.portraits.filter(({ url }) => url);
  return (
    <Dialog title={props.verdict} class={styles.win} isPartOfPlay>
      <div class={styles.portraits} style={{ '--count': pictures().length }}>
        <Show when={pictures().length === 0}>
          <Trophy aria-hidden="true" />
        </Show>
        <Index each={pictures()}>
          {(portrait, place) => (
            <img src={portrait().url} alt={portrait().name} style={{ '--place': place }} />
          )}
        </Index>
      </div>
      <Show when={props.scores.length > 1}>
        <ul class={styles.standings} aria-label="Final scores">
          <Index each={props.scores}>
            {(score, seat) => (
              <li>
                <Show when={score() === props.result.score}>
                  <Crown role="img" aria-label="Winner" />
                </Show>
                {props.names[seat]}: <b>{score()}</b>
              </li>
            )}
          </Index>
        </ul>
      </Show>
      <dl class={styles.figures}>
        <div>
          <dt>Score</dt>
          <dd>{props.result.score}</dd>
        </div>
        <div>
          <dt>Attempts</dt>
          <dd>{props.result.attempts}</dd>
        </div>
        <div>
          <dt>Time</dt>
          <dd>{clockText(props.result.time)}</dd>
        </div>
      </dl>
      <Show when={props.best}>
        {(best) => (
          <p class={styles.best} data-new={isNew(best())}>
            <Trophy aria-hidden="true" />
            {isNew(best()) ? 'New best' : 'Best'} on {props.levelLabel}: {best().score} points,{' '}
            {counted(best().attempts, 'attempt')}, {clockText(best().time)}
          </p>
        )}
      </Show>
      <Show when={props.missed.length > 0}>
        <div class={styles.missed}>
          <h3>Missed</h3>
          <PairList label="Missed pairs" pairs={props.missed} />
        </div>
      </Show>
      <div class={styles.next}>
        <Button
          autofocus
          look="primary"
          icon={RotateCw}
          class={styles.again}
          whyNot={props.whyNotAgain}
          onClick={props.onPlayAgain}
          onRefused={props.onRefused}
        >
          Play again
        </Button>
        <Show when={props.missed.length > 0}>
          <Button
            icon={Target}
            whyNot={props.whyNotAgain}
            onClick={props.onPractise}
            onRefused={props.onRefused}
          >
            Play only the {props.missed.length} missed
          </Button>
        </Show>
      </div>
      <div class={styles.others}>{props.children}</div>
    </Dialog>
  );
}
