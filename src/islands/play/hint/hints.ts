import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { fromPromise } from 'xstate';
import { byId, hintMachine, hintRequestFor } from '../../../../machines/islands';
import type { Advice, Hint, PlayMove, PlayView } from '../../../../machines/islands';
import { useFlow } from '../../../app/hosting/flows';
import { createWorkerLine } from '../../../app/hosting/worker-bots';
import { announce, retract } from '../../../app/messages/announce';
import { chanceText } from '../../feedback/chance-text';
import { placeName } from '../../feedback/names';
import type { Actions } from '../actions';
import type { Thinker } from '../../bots/bots.worker';
import { onChange } from '../../../app/hosting/changes';
import type { ModeProps } from '../mode-props';
import { askedOf, sceneInPlay } from '../connect';
import { taskKey } from '../task-key';
import { whyReadOnly } from '../../../app/hosting/sender';
import { startWorker } from '../../bots/start-worker';
import { failureText } from './HintBox';
import type { HintBoxProps } from './HintBox';
import { marksOf, movesOf } from './marks';

export interface Hints {
  readonly box: HintBoxProps;
  /** The moves that the hint on show advises. */
  readonly advised: Accessor<readonly PlayMove[]>;
}

const choicesIn = (hint: Hint | null): Advice[] => (hint ? [hint, ...hint.others] : []);

/** Runs the hint's chart beside a match, with its search in a worker. */
export function createHints(screen: ModeProps<PlayView>, actions: Actions): Hints {
  const worker = createWorkerLine<Thinker>(startWorker);
  onCleanup(worker.stop);

  // A hint tells of a hand, so its announcement must not outlast it.
  let said = '';
  function say(hint: Advice): void {
    const places = marksOf(movesOf(hint)).map(
      ({ place, text }) => `${text}: ${placeName(sceneInPlay(screen.view), place)}.`,
    );
    said = [
      hint.advice,
      hint.reason,
      ...places,
      `Your chance of winning is then ${chanceText(hint.chance)}.`,
    ].join(' ');
    announce(said);
  }

  onCleanup(() => retract(said));

  async function findHint(signal: AbortSignal): Promise<Hint> {
    const request = hintRequestFor(screen.view);
    if (!request) {
      throw new Error('there is nothing to decide');
    }
    return worker.ask((remote) => remote.hintFor(request), signal);
  }

  const { snapshot, send } = useFlow(
    hintMachine.provide({
      actors: { findHint: fromPromise(({ signal }) => findHint(signal)) },
      actions: {
        announceHint: ({ context }) =>
          context.hint && say(byId(choicesIn(context.hint), context.place)),
        retractAnnouncement: () => retract(said),
        announceFailure: ({ context }) => context.cause && announce(failureText(context.cause)),
      },
    }),
  );
  const isChoosing = (): boolean => askedOf(screen.view) === 'counterReply';
  const hint = createMemo(() => snapshot().context.hint);
  const choices = createMemo(() => choicesIn(hint()));
  const place = createMemo(() => snapshot().context.place);
  const advised = createMemo(() => movesOf(choices()[place()] ?? null));
  onChange(
    // Each new bid gives the one who offered something more to weigh.
    () => `${taskKey(screen)} ${isChoosing() && screen.view.offer?.bids.length}`,
    () => send({ type: 'POSITION_CHANGED' }),
  );
  createEffect(on(advised, ([move]) => move && actions.selectFor(move)));

  function whyNot(): string | undefined {
    if (isChoosing() && screen.view.offer?.bids.length === 0) {
      return 'There is no answer to take yet.';
    }
    return (
      whyReadOnly(screen) ??
      (askedOf(screen.view) ? undefined : 'A hint is for a move of your own.')
    );
  }

  function ask(): void {
    const reason = whyNot();
    if (reason === undefined) {
      send({ type: 'ASK' });
    } else {
      actions.notice.show(reason);
    }
  }

  return {
    advised,
    box: {
      get state() {
        return snapshot().value;
      },
      get choices() {
        return choices();
      },
      get place() {
        return place();
      },
      get cause() {
        return snapshot().context.cause;
      },
      get whyNot() {
        return whyNot();
      },
      onAsk: ask,
      onMark: (each) => send({ type: 'MARK', place: each }),
      onRefused: actions.notice.show,
      onFollow: () => actions.send(...advised()),
      onDismiss: () => send({ type: 'DISMISS' }),
    },
  };
}
