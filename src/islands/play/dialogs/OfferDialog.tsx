import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right';
import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { cardsText, replyMachine, RESOURCES } from '../../../../machines/islands';
import type { Cards, MoveOf, Terms } from '../../../../machines/islands';
import { useFlow } from '../../../app/hosting/flows';
import { Button } from '../../../ui/Button';
import { ResourceIcon } from '../../art';
import { isAdvised } from '../hint/marks';
import styles from './OfferDialog.module.css';
import { PlayDialog } from './PlayDialog';
import type { DockedProps } from './PlayDialog';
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

export function OfferDialog(props: OfferDialogProps): JSX.Element {
  const { snapshot, send } = useFlow(
    replyMachine.provide({
      actions: {
        accept: () => props.onMove({ type: 'ACCEPT' }),
        decline: () => props.onMove({ type: 'DECLINE' }),
        sendCounter: ({ context: { counter } }) =>
          counter && props.onMove({ type: 'COUNTER', ...counter }),
      },
    }),
  );
  const counter = (): Terms | null => snapshot().context.counter;
  const agreement = (): Reply => {
    const terms = counter();
    return terms ? { type: 'COUNTER', ...terms } : { type: 'ACCEPT' };
  };

  function toggleCounter(): void {
    const { give, take } = props.advised?.find((move) => move.type === 'COUNTER') ?? {
      give: props.terms.take,
      take: props.terms.give,
    };
    send(counter() ? { type: 'CANCEL' } : { type: 'COUNTER', terms: { give, take } });
  }

  return (
    <PlayDialog
      {...props}
      title={`An offer from ${props.from}`}
      note={`You hold ${cardsText(props.hand)}.`}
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
          <Button
            data-hinted={!counter() && isAdvised(props.advised, 'COUNTER')}
            onClick={toggleCounter}
          >
            {counter() ? 'Cancel' : 'Counter'}
          </Button>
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
            onChange={(change) => send({ type: 'CHANGE_TERMS', ...change })}
            onRefused={props.onRefused}
          />
        )}
      </Show>
    </PlayDialog>
  );
}
