import { createSignal, Match, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { cardsText, countCards, NO_CARDS } from '../../../../machines/islands';
import type { Cards, MoveOf, Rates, Terms } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { Choices } from '../../../ui/Choices';
import { createIsPainted } from '../../../ui/painted';
import { BankTrade } from './BankTrade';
import { Note, PlayDialog } from './PlayDialog';
import type { Hinted } from './PlayDialog';
import styles from './PlayDialog.module.css';
import { TermsEditor } from './TermsEditor';

type TradeMove = MoveOf<'TRADE_BANK' | 'OFFER'>;

export interface TradeDialogProps extends Hinted {
  readonly hand: Cards;
  readonly bank: Cards;
  readonly rates: Rates;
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
  const [partner, setPartner] = createSignal<'bank' | 'players'>('bank');
  const [terms, setTerms] = createSignal<Terms>({ give: NO_CARDS, take: NO_CARDS });
  const [refusal, setRefusal] = createSignal<string>();
  // The sheet is painted first, and its ten cards with the next frame.
  const isPainted = createIsPainted();
  const offer = (): TradeMove => ({ type: 'OFFER', ...terms() });

  function change(changed: Terms): void {
    setRefusal(undefined);
    setTerms(changed);
  }

  return (
    <PlayDialog
      hint={props.hint}
      title="Trade"
      onClose={props.onClose}
      actions={
        <Show when={partner() === 'players'}>
          <Button
            look="primary"
            whyNot={props.whyNot(offer())}
            onRefused={setRefusal}
            onClick={() => props.onMove(offer())}
          >
            Make offer
          </Button>
        </Show>
      }
    >
      <Choices label="Trade with" options={PARTNERS} value={partner()} onChange={setPartner} />
      <Switch fallback={<BankTrade {...props} />}>
        <Match when={!isPainted()}>
          <div class={styles.room} aria-busy="true" />
        </Match>
        <Match when={partner() === 'players'}>
          <TermsEditor hand={props.hand} terms={terms()} onChange={change} onRefused={setRefusal} />
          <Note>{refusal() ?? summaryOf(terms())}</Note>
        </Match>
      </Switch>
    </PlayDialog>
  );
}
