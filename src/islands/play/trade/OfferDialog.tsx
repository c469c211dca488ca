import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right';
import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import {
  cardsText,
  countCards,
  flipped,
  hasOpenSide,
  replyMachine,
  RESOURCES,
} from '../../../../machines/islands';
import type { Cards, MoveOf, Terms } from '../../../../machines/islands';
import { useFlow } from '../../../app/hosting/flows';
import { Button } from '../../../ui/Button';
import { ResourceIcon } from '../../art';
import { isAdvised } from '../hint/marks';
import styles from './OfferDialog.module.css';
import { PlayDialog } from '../dialogs/PlayDialog';
import type { DockedProps } from '../dialogs/PlayDialog';
import { TermsEditor } from './TermsEditor';

type Reply = MoveOf<'ACCEPT' | 'DECLINE' | 'COUNTER'>;

export interface OfferDialogProps extends DockedProps {
  /** The name of whoever proposes the terms, which are from their side. */
  readonly from: string;
  readonly terms: Terms;
  /** The hand of whoever answers. */
  readonly hand: Cards;
  readonly whyNot: (move: Reply) => string | undefined;
  readonly onMove: (move: Reply) => void;
}

function Side(props: { readonly label: string; readonly cards: Cards }): JSX.Element {
  return (
    <div class={styles.side}>
      <h3>{props.label}</h3>
      <ul>
        <For each={RESOURCES.filter((resource) => props.cards[resource] > 0)}>
          {(resource) => (
            <li>
              <ResourceIcon resource={resource} size="2.8em" />
              {props.cards[resource]} {resource}
            </li>
          )}
        </For>
      </ul>
    </div>
  );
}

function shortageOf({ from, terms: { take }, hand }: OfferDialogProps): string | undefined {
  return RESOURCES.some((resource) => hand[resource] < take[resource])
    ? `You do not have the ${cardsText(take)} that ${from} wants.`
    : undefined;
}

function questionOf({ from, terms: { give, take } }: OfferDialogProps): string {
  return countCards(give) > 0
    ? `What will you give ${from} for ${cardsText(give)}?`
    : `What do you want from ${from} for ${cardsText(take)}?`;
}

export function OfferDialog(props: OfferDialogProps): JSX.Element {
  const { snapshot, send } = useFlow(
    replyMachine.provide({
      actions: {
        accept: () => props.onMove({ type: 'ACCEPT' }),
        decline: () => props.onMove({ type: 'DECLINE' }),
        declineForTurn: () => props.onMove({ type: 'DECLINE', forTurn: true }),
        sendCounter: ({ context: { counter } }) =>
          counter && props.onMove({ type: 'COUNTER', ...counter }),
      },
    }),
    // eslint-disable-next-line solid/reactivity -- each offer has a dialog of its own
    { input: { counter: hasOpenSide(props.terms) ? flipped(props.terms) : null } },
  );
  const isNaming = (): boolean => snapshot().matches('naming');
  const counter = (): Terms | null => snapshot().context.counter;
  const agreement = (): Reply => {
    const terms = counter();
    return terms ? { type: 'COUNTER', ...terms } : { type: 'ACCEPT' };
  };

  function note(): string {
    if (isNaming()) {
      return shortageOf(props) ?? questionOf(props);
    }
    // A phone hides the hand, and a counter-offer is made from it.
    const shortage = counter() ? undefined : shortageOf(props);
    return `${shortage ?? ''} You hold ${cardsText(props.hand)}.`.trim();
  }

  function toggleCounter(): void {
    const { give, take } =
      props.advised?.find((move) => move.type === 'COUNTER') ?? flipped(props.terms);
    send(counter() ? { type: 'CANCEL' } : { type: 'COUNTER', terms: { give, take } });
  }

  return (
    <PlayDialog
      {...props}
      title={`An offer from ${props.from}`}
      note={note()}
      actions={
        <>
          <Button
            autofocus
            data-hinted={isAdvised(props.advised, 'DECLINE')}
            whyNot={props.whyNot({ type: 'DECLINE' })}
            onRefused={props.onRefused}
            onClick={() => send({ type: 'DECLINE' })}
          >
            Decline
          </Button>
          <Show when={!isNaming()}>
            <Button
              data-hinted={!counter() && isAdvised(props.advised, 'COUNTER')}
              onClick={toggleCounter}
            >
              {counter() ? 'Cancel' : 'Counter'}
            </Button>
          </Show>
          <Button
            look="primary"
            data-hinted={!counter() && isAdvised(props.advised, 'ACCEPT')}
            whyNot={props.whyNot(agreement())}
            onRefused={props.onRefused}
            onClick={() => send({ type: 'SUBMIT' })}
          >
            {counter() ? 'Send counter' : 'Accept'}
          </Button>
        </>
      }
    >
      <Show
        when={counter()}
        fallback={
          <div class={styles.terms}>
            <Side label="You give" cards={props.terms.take} />
            <ArrowLeftRight aria-hidden="true" />
            <Side label="You get" cards={props.terms.give} />
          </div>
        }
      >
        {(terms) => (
          <TermsEditor
            hand={props.hand}
            terms={terms()}
            advised={props.advised}
            onChange={(change) => send({ type: 'CHANGE_TERMS', ...change })}
            onRefused={props.onRefused}
          />
        )}
      </Show>
      <Button
        look="quiet"
        class={styles.forTurn}
        whyNot={props.whyNot({ type: 'DECLINE', forTurn: true })}
        onRefused={props.onRefused}
        onClick={() => send({ type: 'DECLINE_FOR_TURN' })}
      >
        Decline for the rest of this turn
      </Button>
    </PlayDialog>
  );
}
