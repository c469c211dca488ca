import { createEffect, Match, onCleanup, Show, Suspense, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { byId, colourOf, playerAt } from '../../../machines/islands';
import type { Player, PlayMove, PlayView, Resource } from '../../../machines/islands';
import { isMotionReduced } from '../../app/settings/settings';
import { Confetti } from '../../ui/Confetti';
import { focusedElement, returnFocusTo } from '../../ui/input/focus';
import { onNeed } from '../../ui/on-need';
import { TERRAIN_COLOURS } from '../art';
import { createScenarioList } from '../content/scenario-list';
import { causeOfPick } from '../feedback/event-text';
import { choiceOf } from '../setup/choice';
import type { Actions } from './actions';
import { ownerKey } from '../../app/hosting/changes';
import type { ModeProps } from './mode-props';
import { viewerIn } from './connect';
import type { DialogName } from './dialog';
import { DiscardDialog } from './dialogs/DiscardDialog';
import { PassCover } from './dialogs/PassCover';
import { PickDialog } from './dialogs/PickDialog';
import type { DockedProps } from './dialogs/PlayDialog';
import { StealDialog } from './dialogs/StealDialog';
import type { Hints } from './hint/hints';
import { taskKey } from './task-key';
import { whyNoNewGame, whyReadOnly } from '../../app/hosting/sender';

const NewGameDialog = onNeed(async () => ({
  default: (await import('../setup/NewGameDialog')).NewGameDialog,
}));
const TradeDialogs = onNeed(async () => ({
  default: (await import('./trade/TradeDialogs')).TradeDialogs,
}));
const EndScreen = onNeed(async () => ({
  default: (await import('./results/EndScreen')).EndScreen,
}));

export interface OpenDialogProps extends ModeProps<PlayView> {
  readonly actions: Actions;
  readonly hints: Hints;
}

/** Draws the dialog that the dialog chart has open. */
export function OpenDialog(props: OpenDialogProps): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a screen keeps its flows for all its life
  const { actions, hints } = props;
  const { dialog, notice, send, whyNot } = actions;
  const isOpen = (...names: DialogName[]): boolean => names.some((name) => name === dialog.name());
  const close = (): void => dialog.send({ type: 'CLOSE' });
  const viewer = (): number => viewerIn(props.view);
  const player = (): Player => playerAt(props.view.position, viewer());
  const nameOf = (seat: number): string => byId(props.view.seats, seat).name;
  const hasPersonWon = (): boolean =>
    props.view.winner !== null && !byId(props.view.seats, props.view.winner).bot;
  const pickOf = (resource: Resource): PlayMove => ({
    type: isOpen('pick') ? 'TAKE' : 'PLAY_MONOPOLY',
    resource,
  });

  // Fetched once there can be a trade, so that a press opens it at once. A failure is told then.
  createEffect(() => {
    if (props.view.question === 'action') {
      import('./trade/TradeDialogs').catch(() => undefined);
    }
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

  /** While the dialog loads, the button that opened it loses the focus. So it is noted here. */
  function Trading(): JSX.Element {
    const opener = focusedElement();
    onCleanup(() => returnFocusTo(opener));
    return (
      <Suspense>
        <TradeDialogs docked={docked} view={props.view} actions={actions} onClose={close} />
      </Suspense>
    );
  }

  function NewGame(): JSX.Element {
    const scenarios = createScenarioList(() => props.view.setup);
    return (
      <Suspense>
        <NewGameDialog
          onInvite={props.controls?.invite}
          setup={props.view.setup}
          scenarios={scenarios}
          onNewGame={(choice) => props.controls?.newGame(choice)}
          onClose={close}
        />
      </Suspense>
    );
  }

  return (
    <Switch>
      <Match when={isOpen('cover')}>
        <PassCover
          name={nameOf(props.source.coveredFor() ?? viewer())}
          colour={colourOf(props.source.coveredFor() ?? viewer())}
          onLift={props.source.showHand}
        />
      </Match>
      <Match when={isOpen('trade', 'reply', 'counterReply')}>
        <Trading />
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
          onClose={isOpen('pick') ? undefined : close}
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
            name: nameOf(seat),
          }))}
          whyNot={whyReadOnly(props)}
          onSteal={(from) => send({ type: 'STEAL', from })}
        />
      </Match>
      <Match when={isOpen('results')}>
        <Suspense>
          <EndScreen
            view={props.view}
            whyNoNewGame={whyNoNewGame(props)}
            onNewGame={props.source.isInRoom ? undefined : () => dialog.send({ type: 'NEW_GAME' })}
            onReview={props.controls?.review}
            onPlayAgain={() => props.controls?.newGame(choiceOf(props.view.setup))}
            onClose={close}
          />
        </Suspense>
        <Show when={hasPersonWon() && !isMotionReduced()}>
          <Confetti colours={Object.values(TERRAIN_COLOURS)} />
        </Show>
      </Match>
      <Match when={isOpen('newGame')}>
        <NewGame />
      </Match>
    </Switch>
  );
}
