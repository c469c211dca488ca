import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { byId, colourOf, termsText } from '../../../../machines/islands';
import type { Bid, Cards, MoveOf, Offer, Seat } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { ColourMark } from '../../art';
import { isAdvised } from '../hint/marks';
import styles from './AnswersDialog.module.css';
import { Heap } from './Heap';
import { PlayDialog } from '../dialogs/PlayDialog';
import type { DockedProps } from '../dialogs/PlayDialog';

type Choice = MoveOf<'ACCEPT' | 'DECLINE'>;

export interface AnswersDialogProps extends DockedProps {
  readonly offer: Offer;
  readonly seats: readonly Seat[];
  readonly offerer: number;
  /** The rivals who have declined for the rest of the turn. */
  readonly notTrading: readonly number[];
  readonly whyNot: (move: Choice) => string | undefined;
  readonly onMove: (move: Choice) => void;
}

const ANSWERS = {
  waiting: 'Waiting…',
  declined: 'Declined',
  notTrading: 'Not this turn',
  accepts: 'Accepts',
  counters: 'Counters',
};

function answerOf({ asking }: Offer, seat: number, bid: Bid | undefined): keyof typeof ANSWERS {
  if (bid) {
    return bid.isCounter ? 'counters' : 'accepts';
  }
  return asking.includes(seat) ? 'waiting' : 'declined';
}

function Side(props: { readonly verb: string; readonly cards: Cards }): JSX.Element {
  return (
    <span class={styles.side}>
      <span class="visually-hidden">You </span>
      <small>{props.verb}</small> <Heap cards={props.cards} />
    </span>
  );
}

function Answer(props: AnswersDialogProps & { readonly seat: number }): JSX.Element {
  const name = (): string => byId(props.seats, props.seat).name;
  const bid = (): Bid | undefined => props.offer.bids.find(({ seat }) => seat === props.seat);
  const answer = (): keyof typeof ANSWERS =>
    props.notTrading.includes(props.seat) ? 'notTrading' : answerOf(props.offer, props.seat, bid());
  const move = (): Choice => ({ type: 'ACCEPT', partner: props.seat });
  return (
    <li class={styles.answer} data-answer={answer()}>
      <ColourMark colour={colourOf(props.seat)} size="1.8em" />
      <p class={styles.who}>
        <b>{name()}</b> <span>{ANSWERS[answer()]}</span>
      </p>
      <Show when={bid()}>
        {(terms) => (
          <p class={styles.deal}>
            <Side verb="give" cards={terms().take} />
            <Side verb="get" cards={terms().give} />
          </p>
        )}
      </Show>
      <Show when={bid()}>
        <Button
          look="primary"
          aria-label={`Trade with ${name()}`}
          data-hinted={props.advised?.some(
            (advice) => advice.type === 'ACCEPT' && advice.partner === props.seat,
          )}
          whyNot={props.whyNot(move())}
          onRefused={props.onRefused}
          onClick={() => props.onMove(move())}
        >
          Trade
        </Button>
      </Show>
    </li>
  );
}

/** Shows the one who made an offer each rival's answer, as it arrives. */
export function AnswersDialog(props: AnswersDialogProps): JSX.Element {
  const rivals = (): number[] =>
    props.seats.slice(1).map((_, step) => (props.offerer + step + 1) % props.seats.length);
  return (
    <PlayDialog
      {...props}
      title="Answers to your offer"
      note={`You offered ${termsText(props.offer)}.`}
      actions={
        <Button
          autofocus
          data-hinted={isAdvised(props.advised, 'DECLINE')}
          whyNot={props.whyNot({ type: 'DECLINE' })}
          onRefused={props.onRefused}
          onClick={() => props.onMove({ type: 'DECLINE' })}
        >
          {props.offer.isInTurn ? 'Decline' : 'Withdraw offer'}
        </Button>
      }
    >
      <ul class={styles.answers} aria-label="Answers">
        <Index each={rivals()}>{(seat) => <Answer {...props} seat={seat()} />}</Index>
      </ul>
    </PlayDialog>
  );
}
