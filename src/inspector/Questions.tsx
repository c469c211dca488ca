import { Match, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { RecordRefusal } from '../app/records/RecordRefusal';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import type { InspectorFlow } from './connection/flow';

export interface QuestionsProps {
  readonly flow: InspectorFlow;
  /** How many moves came after the shown entry. */
  readonly laterMoves: number;
}

/** The dialogs of the inspector's `replacing` region. */
export function Questions(props: QuestionsProps): JSX.Element {
  const confirm = (): void => props.flow.send({ type: 'CONFIRM' });
  const cancel = (): void => props.flow.send({ type: 'CANCEL' });
  const dropped = (): string =>
    props.laterMoves === 1
      ? 'The move that came after it is'
      : `The ${props.laterMoves} moves that came after it are`;
  return (
    <Switch>
      <Match when={props.flow.snapshot().matches({ replacing: 'confirmingPlayOn' })}>
        <ConfirmDialog
          title="Play on from here?"
          text={
            props.laterMoves === 0
              ? 'No move came after it, so none is lost.'
              : `${dropped()} left behind, and play goes on as a new game.`
          }
          confirmLabel="Play on"
          onConfirm={confirm}
          onCancel={cancel}
        />
      </Match>
      <Match when={props.flow.snapshot().matches({ replacing: 'confirmingOpen' })}>
        <ConfirmDialog
          title="Open this record?"
          text="It takes the place of the match on the screen."
          confirmLabel="Open it"
          onConfirm={confirm}
          onCancel={cancel}
        />
      </Match>
      <Match when={props.flow.snapshot().context.problem}>
        {(problem) => <RecordRefusal problem={problem()} backTo="the match" onClose={cancel} />}
      </Match>
    </Switch>
  );
}
