import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { inWords } from '../../../machines/wheel';
import { Button } from '../../ui/Button';
import { PuzzleBoard } from '../board/PuzzleBoard';
import type { Scene } from './scene';
import { PlayerPanels } from './PlayerPanels';
import type { Player } from './PlayerPanels';
import { sayWinners } from '../feedback/names';
import { Curtain } from '../art/Curtain';
import { useUnit } from '../art/unit';
import styles from '../art/screens.module.css';

type Shown = 'roundNumber' | 'next' | 'alphabet' | 'category' | 'rows' | 'players' | 'winner';

export interface RoundSummaryProps extends Pick<Scene, Shown> {
  readonly isMotionReduced: boolean;
  readonly whyReadOnly?: string;
  readonly onContinue: () => void;
}

export function RoundSummary(props: RoundSummaryProps): JSX.Element {
  const unit = useUnit();
  const round = (): string => `round ${props.roundNumber}`;
  // What was on the table no longer counts: the panels show what each player takes from the round.
  const earners = (): Player[] =>
    props.players.map((player) => ({
      ...player,
      money: player.isCurrent ? (props.winner?.banked ?? 0) : 0,
    }));
  return (
    <Curtain
      gesture={props.winner ? 'cheer' : 'console'}
      hasConfetti={props.winner !== undefined && !props.isMotionReduced}
    >
      <h2 class={styles.headline}>
        {props.winner ? sayWinners([props.winner.name], round()) : `Nobody solved ${round()}`}
      </h2>
      <p class={styles.line}>
        <Show when={props.winner} fallback="Nothing is banked.">
          {(winner) => (
            <>
              <b>{inWords(winner().banked, unit())}</b>{' '}
              {unit() === 'points' && winner().banked !== 1 ? 'go' : 'goes'} in the bank.
            </>
          )}
        </Show>
      </p>
      <PuzzleBoard alphabet={props.alphabet} category={props.category} rows={props.rows} />
      <div class={styles.wide}>
        <PlayerPanels players={earners()} />
      </div>
      <Button
        class={styles.main}
        data-takes-focus
        whyNot={props.whyReadOnly}
        onClick={props.onContinue}
      >
        {props.next}
      </Button>
    </Curtain>
  );
}
