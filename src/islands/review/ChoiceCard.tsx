import Play from 'lucide-solid/icons/play';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { cardsText, countCards } from '../../../machines/islands';
import type { Mistake } from '../../../machines/islands';
import { Button } from '../../ui/Button';
import { chanceText } from '../feedback/chance-text';
import { SmallCards } from '../feedback/SmallCards';
import styles from './Review.module.css';

export interface ChoiceCardProps {
  readonly title: string;
  readonly mistake: Pick<Mistake, 'played' | 'better' | 'hand'>;
  /** Absent for a bot's choice. */
  readonly onTry?: () => void;
  readonly whyNotTry?: string;
}

/** One costly choice: what was held, what was played, and what was better. */
export function ChoiceCard(props: ChoiceCardProps): JSX.Element {
  return (
    <div class={styles.card} role="group" aria-label="On the board">
      <header>
        <h3>{props.title}</h3>
        <Show when={countCards(props.mistake.hand) > 0}>
          <span role="img" aria-label={`Holding ${cardsText(props.mistake.hand)}`}>
            <SmallCards cards={props.mistake.hand} />
          </span>
        </Show>
        <Show when={props.onTry}>
          <Button look="primary" icon={Play} whyNot={props.whyNotTry} onClick={props.onTry}>
            Try it
          </Button>
        </Show>
      </header>
      <dl>
        <dt>Played, {chanceText(props.mistake.played.chance)}</dt>
        <dd>{props.mistake.played.advice}</dd>
        <dt data-better>Better, {chanceText(props.mistake.better.chance)}</dt>
        <dd>
          <b>{props.mistake.better.advice}</b> {props.mistake.better.reason}
        </dd>
      </dl>
    </div>
  );
}
