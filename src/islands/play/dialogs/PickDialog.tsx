import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { cardsText } from '../../../../machines/islands';
import type { Cards, Resource } from '../../../../machines/islands';
import { counted } from '../../../../machines/kit';
import { isResourceAdvised } from '../hint/marks';
import { CardButton, CardRow } from './CardRow';
import { PlayDialog } from './PlayDialog';
import type { DockedProps } from './PlayDialog';

export interface PickDialogProps extends DockedProps {
  /** Gold and Year of Plenty take from the bank. A Monopoly takes from the rivals. */
  readonly source: 'bank' | 'monopoly';
  /** How many cards are still to be taken from the bank. */
  readonly count?: number;
  /** What earned the pick. */
  readonly cause?: string;
  readonly hand: Cards;
  readonly bank: Cards;
  readonly whyNot: (resource: Resource) => string | undefined;
  readonly onPick: (resource: Resource) => void;
  readonly onClose?: () => void;
}

/** Each press is a move, so the game's own chart counts the cards that are still owed. */
export function PickDialog(props: PickDialogProps): JSX.Element {
  const isMonopoly = (): boolean => props.source === 'monopoly';

  return (
    <PlayDialog
      {...props}
      title={isMonopoly() ? 'Monopoly' : `Take ${counted(props.count ?? 1, 'card')}`}
      note={`You hold ${cardsText(props.hand)}.`}
    >
      <Show when={props.cause}>
        <span>{props.cause}</span>
      </Show>
      <CardRow label={isMonopoly() ? 'Every rival gives you all their' : 'From the bank'}>
        {(resource) => (
          <CardButton
            resource={resource}
            caption={`${props.bank[resource]} in bank`}
            isHinted={isResourceAdvised(props.advised, resource)}
            whyNot={props.whyNot(resource)}
            onClick={() => props.onPick(resource)}
            onRefused={props.onRefused}
          />
        )}
      </CardRow>
    </PlayDialog>
  );
}
