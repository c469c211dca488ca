import type { JSX } from 'solid-js';
import type { Problem } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { ProblemList } from '../../ui/ProblemList';

export interface RecordRefusalProps {
  readonly problem: Problem;
  /** What lies under it: "the match". */
  readonly backTo: string;
  readonly onClose: () => void;
}

export function RecordRefusal(props: RecordRefusalProps): JSX.Element {
  return (
    <Dialog
      title="This record could not be opened"
      onClose={props.onClose}
      actions={
        <Button look="primary" autofocus onClick={props.onClose}>
          Back to {props.backTo}
        </Button>
      }
    >
      <ProblemList problem={props.problem} />
    </Dialog>
  );
}
