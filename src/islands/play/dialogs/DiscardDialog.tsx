import { untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { cardsText, countCards, discardMachine, spread } from '../../../../machines/islands';
import type { Cards, MoveOf, Resource } from '../../../../machines/islands';
import { counted } from '../../../../machines/kit';
import { useFlow } from '../../../app/hosting/flows';
import { Button } from '../../../ui/Button';
import { onChange } from '../../../app/hosting/changes';
import { isResourceAdvised } from '../hint/marks';
import { CardCounter } from './CardCounter';
import { PlayDialog } from './PlayDialog';
import type { DockedProps } from './PlayDialog';
import { whyNoneLeft } from './wording';

export interface DiscardDialogProps extends DockedProps {
  readonly hand: Cards;
  readonly count: number;
  /** Why no discard can be made, whatever is chosen. */
  readonly whyNot?: string;
  /** Gets one move for each card. */
  readonly onMoves: (...moves: MoveOf<'DISCARD'>[]) => void;
}

const discardOf = (resource: Resource): MoveOf<'DISCARD'> => ({ type: 'DISCARD', resource });

export function DiscardDialog(props: DiscardDialogProps): JSX.Element {
  const { snapshot, send } = useFlow(
    discardMachine.provide({
      actions: {
        discard: ({ context }) => props.onMoves(...spread(context.chosen).map(discardOf)),
      },
    }),
    { input: { owed: untrack(() => props.count) } },
  );
  onChange(
    () => `${props.count} of ${cardsText(props.hand)}`,
    () => send({ type: 'HAND_CHANGED', owed: props.count }),
  );
  const chosen = (): Cards => snapshot().context.chosen;
  const isComplete = (): boolean => snapshot().matches('complete');
  const whyNotYet = (): string | undefined =>
    isComplete() ? undefined : `Choose ${props.count - countCards(chosen())} more.`;

  return (
    <PlayDialog
      {...props}
      title={`Discard ${counted(props.count, 'card')}`}
      note={`${countCards(chosen())} of ${props.count} chosen.`}
      actions={
        <Button
          look="primary"
          whyNot={props.whyNot ?? whyNotYet()}
          onRefused={props.onRefused}
          onClick={() => send({ type: 'SUBMIT' })}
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
          isComplete()
            ? 'That is enough. Put a card back to choose another.'
            : whyNoneLeft(props.hand, chosen(), resource)
        }
        onChange={(resource, by) => send({ type: by > 0 ? 'ADD' : 'PUT_BACK', resource })}
        onRefused={props.onRefused}
      />
    </PlayDialog>
  );
}
