import type { JSX } from 'solid-js';
import { RESOURCES } from '../../../../machines/islands';
import type { Cards, MoveOf, PlayMove, Rates, Resource } from '../../../../machines/islands';
import { CardButton, CardRow } from './CardRow';

export interface BankTerms {
  readonly hand: Cards;
  readonly bank: Cards;
  readonly rates: Rates;
  readonly whyNot: (move: MoveOf<'TRADE_BANK'>) => string | undefined;
}

export interface BankTradeProps extends BankTerms {
  readonly given: Resource | null;
  readonly advised?: readonly PlayMove[];
  readonly onGive: (resource: Resource) => void;
  readonly onTake: (resource: Resource) => void;
  readonly onRefused: (reason: string) => void;
}

function whyNotGive({ hand, rates, whyNot }: BankTerms, give: Resource): string | undefined {
  return RESOURCES.every((take) => whyNot({ type: 'TRADE_BANK', give, take }))
    ? `At ${rates[give]}:1, your ${hand[give]} ${give} will buy nothing from the bank.`
    : undefined;
}

export function bankAdvice(terms: BankTerms, given: Resource | null): string {
  if (given) {
    return `Pick a card to get for ${terms.rates[given]} ${given}.`;
  }
  return RESOURCES.every((give) => whyNotGive(terms, give))
    ? 'Too few cards for the bank. Try the players.'
    : 'Pick what to give, then what to get.';
}

export function BankTrade(props: BankTradeProps): JSX.Element {
  const hinted = (): MoveOf<'TRADE_BANK'> | undefined =>
    props.advised?.find((move) => move.type === 'TRADE_BANK');

  function whyNotTake(take: Resource): string | undefined {
    const give = props.given;
    return give ? props.whyNot({ type: 'TRADE_BANK', give, take }) : 'First pick what to give.';
  }

  return (
    <>
      <CardRow label="You give">
        {(resource) => (
          <CardButton
            resource={resource}
            caption={`${props.hand[resource]} in hand`}
            badge={`${props.rates[resource]}:1`}
            aria-pressed={props.given === resource}
            isRaised={props.given === resource}
            isHinted={hinted()?.give === resource}
            whyNot={whyNotGive(props, resource)}
            onClick={() => props.onGive(resource)}
            onRefused={props.onRefused}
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
            onClick={() => props.onTake(resource)}
            onRefused={props.onRefused}
          />
        )}
      </CardRow>
    </>
  );
}
