import { createSignal } from 'solid-js';
import type { JSX } from 'solid-js';
import { RESOURCES } from '../../../../machines/islands';
import type { Cards, MoveOf, Rates, Resource } from '../../../../machines/islands';
import { CardButton, CardRow } from './CardRow';
import { Note } from './PlayDialog';
import type { Hinted } from './PlayDialog';

export interface BankTradeProps extends Pick<Hinted, 'advised'> {
  readonly hand: Cards;
  readonly bank: Cards;
  readonly rates: Rates;
  readonly whyNot: (move: MoveOf<'TRADE_BANK'>) => string | undefined;
  readonly onMove: (move: MoveOf<'TRADE_BANK'>) => void;
}

/** One press for what to give, and one for what to get, which makes the trade. */
export function BankTrade(props: BankTradeProps): JSX.Element {
  const [given, setGiven] = createSignal<Resource>();
  const [note, setNote] = createSignal<string>();
  const advice = (): string =>
    RESOURCES.every(whyNotGive)
      ? 'Too few cards for the bank. Try the players.'
      : 'Pick what to give, then what to get.';

  const hinted = (): MoveOf<'TRADE_BANK'> | undefined =>
    props.advised?.find((move) => move.type === 'TRADE_BANK');

  function whyNotGive(give: Resource): string | undefined {
    return RESOURCES.every((take) => props.whyNot({ type: 'TRADE_BANK', give, take }))
      ? `At ${props.rates[give]}:1, your ${props.hand[give]} ${give} will buy nothing from the bank.`
      : undefined;
  }

  function whyNotTake(take: Resource): string | undefined {
    const give = given();
    return give ? props.whyNot({ type: 'TRADE_BANK', give, take }) : 'First pick what to give.';
  }

  function chooseGiven(give: Resource): void {
    setGiven(give);
    setNote(`Pick a card to get for ${props.rates[give]} ${give}.`);
  }

  function trade(take: Resource): void {
    const give = given();
    if (give) {
      props.onMove({ type: 'TRADE_BANK', give, take });
    }
  }

  return (
    <>
      <CardRow label="You give">
        {(resource) => (
          <CardButton
            resource={resource}
            caption={`${props.hand[resource]} in hand`}
            badge={`${props.rates[resource]}:1`}
            aria-pressed={given() === resource}
            isRaised={given() === resource}
            isHinted={hinted()?.give === resource}
            whyNot={whyNotGive(resource)}
            onClick={() => chooseGiven(resource)}
            onRefused={setNote}
          />
        )}
      </CardRow>
      <CardRow label="You get">
        {(resource) => (
          <CardButton
            resource={resource}
            caption={`${props.bank[resource]} in bank`}
            isHinted={hinted()?.take === resource}
            whyNot={whyNotTake(resource)}
            onClick={() => trade(resource)}
            onRefused={setNote}
          />
        )}
      </CardRow>
      <Note>{note() ?? advice()}</Note>
    </>
  );
}
