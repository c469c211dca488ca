import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { cardsText, countCards, offerMachine } from '../../../../machines/islands';
import type { MoveOf, Resource, Terms } from '../../../../machines/islands';
import { useFlow } from '../../../app/hosting/flows';
import { Button } from '../../../ui/Button';
import { Choices } from '../../../ui/Choices';
import { bankAdvice, BankTrade } from './BankTrade';
import type { BankTerms } from './BankTrade';
import { PlayDialog } from './PlayDialog';
import type { DockedProps } from './PlayDialog';
import { TermsEditor } from './TermsEditor';

type TradeMove = MoveOf<'TRADE_BANK' | 'OFFER'>;

export interface TradeDialogProps extends DockedProps, BankTerms {
  readonly whyNot: (move: TradeMove) => string | undefined;
  readonly onMove: (move: TradeMove) => void;
  readonly onClose: () => void;
}

const PARTNERS = [
  { value: 'bank', label: 'The bank' },
  { value: 'players', label: 'The players' },
] as const;

function summaryOf({ give, take }: Terms): string {
  return countCards(give) > 0 && countCards(take) > 0
    ? `You offer ${cardsText(give)} for ${cardsText(take)}.`
    : 'Press a card once for each that you give or get.';
}

export function TradeDialog(props: TradeDialogProps): JSX.Element {
  const { snapshot, send } = useFlow(
    offerMachine.provide({
      actions: {
        tradeWithBank: (_, move) => move && props.onMove(move),
        makeOffer: ({ context }) => props.onMove({ type: 'OFFER', ...context.terms }),
      },
    }),
  );
  const isWithBank = (): boolean => snapshot().matches('bank');
  const given = (): Resource | null => snapshot().context.given;
  const terms = (): Terms => snapshot().context.terms;

  return (
    <PlayDialog
      {...props}
      title="Trade"
      note={isWithBank() ? bankAdvice(props, given()) : summaryOf(terms())}
      actions={
        <Show when={!isWithBank()}>
          <Button
            look="primary"
            whyNot={props.whyNot({ type: 'OFFER', ...terms() })}
            onRefused={props.onRefused}
            onClick={() => send({ type: 'SUBMIT' })}
          >
            Make offer
          </Button>
        </Show>
      }
    >
      <Choices
        label="Trade with"
        options={PARTNERS}
        value={isWithBank() ? 'bank' : 'players'}
        onChange={(partner) => send({ type: partner === 'bank' ? 'WITH_BANK' : 'WITH_PLAYERS' })}
      />
      <Show
        when={isWithBank()}
        fallback={
          <TermsEditor
            hand={props.hand}
            terms={terms()}
            onChange={(change) => send({ type: 'CHANGE_TERMS', ...change })}
            onRefused={props.onRefused}
          />
        }
      >
        <BankTrade
          {...props}
          given={given()}
          onGive={(resource) => send({ type: 'GIVE', resource })}
          onTake={(resource) => send({ type: 'TAKE', resource })}
        />
      </Show>
    </PlayDialog>
  );
}
