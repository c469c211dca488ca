import { createSignal } from 'solid-js';
import type { JSX } from 'solid-js';
import { countCards, NO_CARDS, spread } from '../../../../machines/islands';
import type { Cards, Resource } from '../../../../machines/islands';
import { counted } from '../../../../machines/kit';
import { Button } from '../../../ui/Button';
import { isResourceAdvised } from '../hint/marks';
import { CardCounter } from './CardCounter';
import { Note, PlayDialog } from './PlayDialog';
import type { Hinted } from './PlayDialog';
import { whyNoneLeft } from './wording';

export interface DiscardDialogProps extends Hinted {
  readonly hand: Cards;
  readonly count: number;
  /** Gets one item for each card. */
  readonly onDiscard: (cards: readonly Resource[]) => void;
}

export function DiscardDialog(props: DiscardDialogProps): JSX.Element {
  const [chosen, setChosen] = createSignal(NO_CARDS);
  const [refusal, setRefusal] = createSignal<string>();
  const missing = (): number => props.count - countCards(chosen());

  function change(cards: Cards): void {
    setRefusal(undefined);
    setChosen(cards);
  }

  function discard(): void {
    const cards = spread(chosen());
    change(NO_CARDS);
    props.onDiscard(cards);
  }

  return (
    <PlayDialog
      hint={props.hint}
      title={`Discard ${counted(props.count, 'card')}`}
      actions={
        <Button
          look="primary"
          whyNot={missing() > 0 ? `Choose ${missing()} more.` : undefined}
          onRefused={setRefusal}
          onClick={discard}
        >
          Discard
        </Button>
      }
    >
      <CardCounter
        label="A seven takes half your hand"
        takesFocus
        chosen={chosen()}
        caption={(resource) => `${props.hand[resource] - chosen()[resource]} left`}
        isHinted={(resource) => isResourceAdvised(props.advised, resource)}
        whyNoMore={(resource) =>
          missing() > 0
            ? whyNoneLeft(props.hand, chosen(), resource)
            : 'That is enough. Put a card back to choose another.'
        }
        onChange={change}
        onRefused={setRefusal}
      />
      <Note>{refusal() ?? `${countCards(chosen())} of ${props.count} chosen.`}</Note>
    </PlayDialog>
  );
}
