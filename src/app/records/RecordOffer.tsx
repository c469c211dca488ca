import Film from 'lucide-solid/icons/film';
import type { JSX } from 'solid-js';
import type { CheckedRecord } from '../../../machines/shell';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { describeMatch, entryOf } from './rows';

export interface RecordOfferProps {
  readonly checked: CheckedRecord;
  readonly onWatch: () => void;
  readonly onPlayOn: () => void;
  readonly onCancel: () => void;
}

/** What a record that has been read is, and what can be done with it. */
export function RecordOffer(props: RecordOfferProps): JSX.Element {
  const facts = (): string =>
    describeMatch({
      moveCount: props.checked.record.moves.length,
      playTime: props.checked.record.playTime,
      isFinished: props.checked.isFinished,
    });
  return (
    <Dialog
      title={`A game of ${entryOf(props.checked.record.game)?.title}`}
      onClose={props.onCancel}
      actions={
        <>
          <Button onClick={props.onPlayOn}>
            {props.checked.isFinished ? 'Add it to the history' : 'Play on from its last move'}
          </Button>
          <Button look="primary" icon={Film} autofocus onClick={props.onWatch}>
            Watch the replay
          </Button>
        </>
      }
    >
      <p>{facts()}. Watching it leaves your own games as they are.</p>
    </Dialog>
  );
}
