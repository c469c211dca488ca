import Landmark from 'lucide-solid/icons/landmark';
import { createMemo, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { countCards, offerMachine, termsText } from '../../../../machines/islands';
import type { Cards, MoveOf, Rates, Resource, Terms } from '../../../../machines/islands';
import { useFlow } from '../../../app/hosting/flows';
import { Button } from '../../../ui/Button';
import { PlayDialog } from '../dialogs/PlayDialog';
import type { DockedProps } from '../dialogs/PlayDialog';
import { isAdvised } from '../hint/marks';
import { bankDealFor, whyNotWhole } from './bank-deal';
import { TermsEditor } from './TermsEditor';

type TradeMove = MoveOf<'TRADE_BANK' | 'OFFER'>;

export interface TradeDialogProps extends DockedProps {
  readonly hand: Cards;
  readonly bank: Cards;
  readonly rates: Rates;
  /** The card of the hand whose press began the trade. */
  readonly firstCard: Resource | null;
  /** Why there is only the bank to trade with in this turn. */
  readonly whyBankOnly?: string;
  readonly whyNot: (move: TradeMove) => string | undefined;
  readonly onMoves: (...moves: TradeMove[]) => void;
  readonly onClose: () => void;
}

const PICK_BOTH = 'Pick what you give and what you get.';

/** Each line of advice fits one line, or the cards would move between two presses. */
function openAdvice({ give }: Terms): string {
  return `Pick what you ${countCards(give) > 0 ? 'get' : 'give'}, or ask for offers.`;
}

/** One composer for the bank and the players: the last press says who the trade is with. */
export function TradeDialog(props: TradeDialogProps): JSX.Element {
  const { snapshot, send } = useFlow(
    offerMachine.provide({
      actions: {
        tradeWithBank: ({ context }) =>
          props.onMoves(...(bankDealFor(context.terms, props.rates)?.moves ?? [])),
        makeOffer: ({ context }) => props.onMoves({ type: 'OFFER', ...context.terms }),
        makeOpenOffer: ({ context }) =>
          props.onMoves({ type: 'OFFER', ...context.terms, isOpen: true }),
      },
    }),
    // eslint-disable-next-line solid/reactivity -- only the start of the trade
    { input: { firstCard: props.firstCard } },
  );
  const terms = (): Terms => snapshot().context.terms;
  const isOpen = (): boolean => snapshot().matches('open');
  const deal = createMemo(() => bankDealFor(terms(), props.rates));

  function whyNotBank(): string | undefined {
    const asked = deal();
    if (!asked) {
      return snapshot().matches('complete') ? 'The bank takes one kind at a time.' : PICK_BOTH;
    }
    return (
      whyNotWhole(asked, props.hand, props.bank) ?? asked.moves.map(props.whyNot).find(Boolean)
    );
  }

  function whyNotOffer(): string | undefined {
    return snapshot().matches('empty')
      ? PICK_BOTH
      : props.whyNot({ type: 'OFFER', ...terms(), isOpen: isOpen() });
  }

  function advice(): string {
    const asked = deal();
    if (snapshot().matches('complete')) {
      return whyNotBank() ?? `The bank asks ${termsText(asked ?? terms())}.`;
    }
    return isOpen() && !props.whyBankOnly ? openAdvice(terms()) : PICK_BOTH;
  }

  return (
    <PlayDialog
      {...props}
      title="Trade"
      note={[props.whyBankOnly, advice()].join(' ').trim()}
      actions={
        <>
          <Button
            look={props.whyBankOnly ? 'primary' : 'plain'}
            icon={Landmark}
            data-hinted={isAdvised(props.advised, 'TRADE_BANK')}
            whyNot={whyNotBank()}
            onRefused={props.onRefused}
            onClick={() => send({ type: 'USE_BANK' })}
          >
            Bank
            <Show when={deal()}>
              {(asked) => ` ${countCards(asked().give)}:${countCards(asked().take)}`}
            </Show>
          </Button>
          <Show when={!props.whyBankOnly}>
            <Button
              look="primary"
              data-hinted={isAdvised(props.advised, 'OFFER')}
              whyNot={whyNotOffer()}
              onRefused={props.onRefused}
              onClick={() => send({ type: 'SUBMIT' })}
            >
              {isOpen() ? 'Ask for offers' : 'Make offer'}
            </Button>
          </Show>
        </>
      }
    >
      <TermsEditor
        hand={props.hand}
        rates={props.rates}
        terms={terms()}
        advised={props.advised}
        startsOn={props.firstCard ? 'take' : 'give'}
        onChange={(change) => send({ type: 'CHANGE_TERMS', ...change })}
        onRefused={props.onRefused}
      />
    </PlayDialog>
  );
}
