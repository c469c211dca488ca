import { Match, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { byId, playerAt } from '../../../../machines/islands';
import type { Player, PlayMove, PlayView, Resource } from '../../../../machines/islands';
import { ownerKey } from '../../../app/hosting/changes';
import { whyReadOnly } from '../../../app/hosting/sender';
import { causeOfPick } from '../../feedback/event-text';
import type { Actions } from '../actions';
import { viewerIn } from '../connect';
import type { DialogName } from '../dialog';
import type { Hints } from '../hint/hints';
import type { ModeProps } from '../mode-props';
import { taskKey } from '../task-key';
import { TradeDialogs } from '../trade/TradeDialogs';
import { DiscardDialog } from './DiscardDialog';
import { PickDialog } from './PickDialog';
import type { DockedProps } from './PlayDialog';
import { StealDialog } from './StealDialog';

export interface DockedDialogsProps extends ModeProps<PlayView> {
  readonly actions: Actions;
  readonly hints: Hints;
  readonly onClose: () => void;
}

/** Draws whichever is open of the dialogs that lie beside the board. */
export default function DockedDialogs(props: DockedDialogsProps): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a screen keeps its flows for all its life
  const { actions, hints } = props;
  const { dialog, notice, send, whyNot } = actions;
  const isOpen = (...names: DialogName[]): boolean => names.some((name) => name === dialog.name());
  const player = (): Player => playerAt(props.view.position, viewerIn(props.view));
  const pickOf = (resource: Resource): PlayMove => ({
    type: isOpen('pick') ? 'TAKE' : 'PLAY_MONOPOLY',
    resource,
  });

  const docked: DockedProps = {
    hint: hints.box,
    get advised() {
      return hints.advised();
    },
    get notice() {
      return notice.text();
    },
    get isFolded() {
      return dialog.isFolded();
    },
    get step() {
      return taskKey(props);
    },
    onFold: () => dialog.send({ type: dialog.isFolded() ? 'BACK' : 'SEE_BOARD' }),
    onRefused: notice.show,
  };

  return (
    <Switch>
      <Match when={isOpen('trade', 'reply', 'counterReply')}>
        <TradeDialogs docked={docked} view={props.view} actions={actions} onClose={props.onClose} />
      </Match>
      <Match when={isOpen('monopoly', 'pick')}>
        <PickDialog
          {...docked}
          source={isOpen('pick') ? 'bank' : 'monopoly'}
          count={player().picks}
          cause={isOpen('pick') ? causeOfPick(props.view.log) : undefined}
          hand={player().hand}
          bank={props.view.position.bank}
          whyNot={(resource) => whyNot(pickOf(resource))}
          onPick={(resource) => send(pickOf(resource))}
          onClose={isOpen('pick') ? undefined : props.onClose}
        />
      </Match>
      <Match when={isOpen('discard') && ownerKey(props)} keyed>
        <DiscardDialog
          {...docked}
          hand={player().hand}
          count={player().discards}
          whyNot={whyReadOnly(props)}
          onMoves={send}
        />
      </Match>
      <Match when={isOpen('victim')}>
        <StealDialog
          {...docked}
          victims={props.view.position.turn.victims.map((seat) => ({
            ...byId(props.view.standings, seat),
            seat,
            name: byId(props.view.seats, seat).name,
          }))}
          whyNot={whyReadOnly(props)}
          onSteal={(from) => send({ type: 'STEAL', from })}
        />
      </Match>
    </Switch>
  );
}
