import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { fromPromise } from 'xstate';
import { botViewFor, hintMachine, playOf, questionIn } from '../../../../machines/islands';
import type { Hint, HintRequest, IslandsTypes, PlayMove } from '../../../../machines/islands';
import type { ActorSnapshot } from '../../../../machines/kit';
import { announce, retract } from '../../../app/messages/announce';
import { useFlow } from '../../../app/hosting/flows';
import type { MatchView } from '../../../app/hosting/flows';
import { createWorkerLine } from '../../../app/hosting/worker-bots';
import type { Thinker } from '../../bots.worker';
import { placeName } from '../../names';
import { whyNotInPast } from '../../rewound';
import { startWorker } from '../../start-worker';
import type { Sight } from '../connect';
import type { Controls } from '../controls';
import { failureText } from './HintBox';
import type { HintBoxProps } from './HintBox';
import { marksOf, movesOf } from './marks';

export interface Hints {
  readonly box: HintBoxProps;
  /** The moves that the hint on show advises. */
  readonly advised: Accessor<readonly PlayMove[]>;
}

function requestFor(snapshot: ActorSnapshot): HintRequest {
  const play = playOf(snapshot);
  const question = questionIn(snapshot);
  if (!question) {
    throw new Error('there is nothing to decide');
  }
  return { view: botViewFor(play, question), names: play.seats.map(({ name }) => name) };
}

/** Runs the hint's chart beside a match, with its search in a worker. */
export function createHints(
  view: MatchView<IslandsTypes>,
  sight: Accessor<Sight>,
  controls: Controls,
): Hints {
  const worker = createWorkerLine<Thinker>(startWorker);
  onCleanup(worker.stop);

  // A hint tells of a hand, so its announcement must not outlast it.
  let said = '';
  function say(hint: Hint): void {
    const places = marksOf(movesOf(hint)).map(
      ({ place, text }) => `${text}: ${placeName(sight().scene, place)}.`,
    );
    said = [hint.advice, hint.reason, ...places].join(' ');
    announce(said);
  }

  const { actor, snapshot } = useFlow(
    hintMachine.provide({
      actors: {
        findHint: fromPromise(({ signal }) =>
          worker.ask((remote) => remote.hintFor(requestFor(view.snapshot())), signal),
        ),
      },
      actions: {
        announceHint: ({ context }) => context.hint && say(context.hint),
        retractAnnouncement: () => retract(said),
        announceFailure: ({ context }) => context.cause && announce(failureText(context.cause)),
      },
    }),
  );
  const hint = createMemo(() => snapshot().context.hint);
  const advised = createMemo(() => movesOf(hint()));
  createEffect(on(view.snapshot, () => actor.send({ type: 'POSITION_CHANGED' })));
  createEffect(on(advised, ([move]) => move && controls.prepare(move)));

  function whyNot(): string | undefined {
    return (
      whyNotInPast(view.mode()) ?? (sight().asked ? undefined : 'A hint is for a move of your own.')
    );
  }

  function ask(): void {
    const reason = whyNot();
    if (reason === undefined) {
      actor.send({ type: 'ASK' });
    } else {
      controls.explain(reason);
    }
  }

  function follow(): void {
    controls.setErrand(undefined);
    advised().every(controls.send);
  }

  return {
    advised,
    box: {
      get state() {
        return snapshot().value;
      },
      get hint() {
        return hint();
      },
      get cause() {
        return snapshot().context.cause;
      },
      get whyNot() {
        return whyNot();
      },
      onAsk: ask,
      onRefused: controls.explain,
      onFollow: follow,
      onDismiss: () => actor.send({ type: 'DISMISS' }),
    },
  };
}
