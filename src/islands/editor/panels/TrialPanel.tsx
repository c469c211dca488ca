import Flask from 'lucide-solid/icons/flask-conical';
import X from 'lucide-solid/icons/x';
import { createMemo, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { colourOf, reportOn } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { ColourMark, PLAYER_PAINTS } from '../../art';
import type { Trial } from '../trial';
import panels from './panels.module.css';
import { fairnessText, lengthText } from './trial-text';
import styles from './TrialPanel.module.css';

export interface TrialPanelProps {
  readonly trial: Trial;
  readonly players: number;
  /** Why the map cannot be played yet. */
  readonly whyNot?: string;
  readonly onRefused: (reason: string) => void;
}

export function TrialPanel(props: TrialPanelProps): JSX.Element {
  const played = (): number => props.trial.games.length;
  const report = createMemo(() => reportOn(props.trial.games, props.players));
  const percent = (wins: number): string =>
    `${Math.round((100 * wins) / Math.max(1, report().finished))}%`;
  const invitation = (): string =>
    played() > 0 ? `Play ${props.trial.batch} more` : `Let bots play ${props.trial.batch} games`;

  return (
    <div class={panels.fields}>
      <Button
        look={props.trial.isPlaying ? 'plain' : 'primary'}
        icon={props.trial.isPlaying ? X : Flask}
        whyNot={props.whyNot}
        onRefused={props.onRefused}
        onClick={() => (props.trial.isPlaying ? props.trial.cancel() : props.trial.start())}
      >
        {props.trial.isPlaying ? 'Cancel' : invitation()}
      </Button>
      <Show when={props.trial.isPlaying}>
        <label class={styles.progress}>
          Game {played() + 1} of {props.trial.wanted}
          <progress value={played()} max={props.trial.wanted} />
        </label>
      </Show>
      <Show when={props.trial.cause}>
        <p role="alert">The bots could not play: {props.trial.cause}.</p>
      </Show>
      <Show when={played() > 0}>
        <ol class={styles.seats} aria-label="Wins by seat">
          <Index each={report().wins}>
            {(wins, seat) => (
              <li>
                <ColourMark colour={colourOf(seat)} size="1.3em" />
                <span>Seat {seat + 1}</span>
                <span
                  class={styles.bar}
                  style={{
                    '--share': percent(wins()),
                    '--luck-from': percent(report().luck[0]),
                    '--luck-to': percent(report().luck[1]),
                    '--paint': PLAYER_PAINTS[colourOf(seat)].main,
                  }}
                />
                <b>
                  {wins()} ({percent(wins())})
                </b>
              </li>
            )}
          </Index>
        </ol>
        <p>{fairnessText(report())}</p>
        <p>{lengthText(report())}</p>
      </Show>
      <p class={panels.note}>
        The same simple bot takes all {props.players} seats.{' '}
        {played() > 0
          ? 'The shaded band is the reach of luck.'
          : 'Its games show whether a seat has an edge, and how long the map takes.'}
      </p>
    </div>
  );
}
