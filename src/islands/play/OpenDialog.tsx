import { createEffect, Match, onCleanup, Show, Suspense, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { byId, colourOf } from '../../../machines/islands';
import type { PlayView } from '../../../machines/islands';
import { isMotionReduced } from '../../app/settings/settings';
import { Confetti } from '../../ui/Confetti';
import { focusedElement, returnFocusTo } from '../../ui/input/focus';
import { onNeed } from '../../ui/on-need';
import { TERRAIN_COLOURS } from '../art';
import { createScenarioList } from '../content/scenario-list';
import { choiceOf } from '../setup/choice';
import type { Actions } from './actions';
import type { ModeProps } from './mode-props';
import { viewerIn } from './connect';
import type { DialogName } from './dialog';
import { PassCover } from './dialogs/PassCover';
import type { Hints } from './hint/hints';
import { whyNoNewGame } from '../../app/hosting/sender';

const NewGameDialog = onNeed(async () => ({
  default: (await import('../setup/NewGameDialog')).NewGameDialog,
}));
const DockedDialogs = onNeed(() => import('./dialogs/DockedDialogs'));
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
  const { dialog } = props.actions;
  const isOpen = (name: DialogName): boolean => name === dialog.name();
  const close = (): void => dialog.send({ type: 'CLOSE' });
  const viewer = (): number => viewerIn(props.view);
  const nameOf = (seat: number): string => byId(props.view.seats, seat).name;
  const hasPersonWon = (): boolean =>
    props.view.winner !== null && !byId(props.view.seats, props.view.winner).bot;

  // Fetched once play has begun, so that a press opens one at once. A failure is told then.
  createEffect(() => {
    if (props.view.moveCount > 0) {
      import('./dialogs/DockedDialogs').catch(() => undefined);
    }
  });

  /** While the dialog loads, the button that opened it loses the focus. So it is noted here. */
  function Docked(): JSX.Element {
    const opener = focusedElement();
    onCleanup(() => returnFocusTo(opener));
    return (
      <Suspense>
        <DockedDialogs {...props} onClose={close} />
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
      <Match when={dialog.isDocked()}>
        <Docked />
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
