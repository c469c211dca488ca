import { createMemo, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { chooseMove, islandsGame, playOf, questionIn, samplePlay } from '../../../machines/islands';
import type { IslandsTypes, Question } from '../../../machines/islands';
import { createMatch, playOut } from '../../../machines/kit';
import type { Match } from '../../../machines/kit';
import { connectMatch } from '../../../src/app/hosting/match-source';
import type { MatchView } from '../../../src/app/hosting/match-source';
import { connect } from '../../../src/islands/play/connect';
import type { Sight } from '../../../src/islands/play/connect';
import { createControls } from '../../../src/islands/play/controls';
import type { Controls } from '../../../src/islands/play/controls';

/** The sample game, once `deeds` things have happened and `seat` is asked the question. */
function playUntil(events: number, question: Question, seat = 0): Match<IslandsTypes> {
  return playOut(
    islandsGame,
    samplePlay,
    1,
    { choose: chooseMove },
    {
      isCutOff(snapshot) {
        if (questionIn(snapshot) !== question) {
          return false;
        }
        const { log, position } = playOf(snapshot);
        return log.length >= events && position.seat === seat;
      },
    },
  );
}

/** What the person sees at the first roll of `seat` after so many deeds. */
export function sightAfter(events: number, seat = 0): Sight {
  return connect(playUntil(events, 'roll', seat).snapshot(), null);
}

export interface Turn {
  readonly view: MatchView<IslandsTypes>;
  readonly sight: Accessor<Sight>;
  readonly controls: Controls;
}

/** A running match in which the person is asked the question. It stops with its component. */
export function createTurn(question: Question): Turn {
  const match = createMatch(islandsGame, playUntil(30, question).record());
  onCleanup(match.stop);
  const view = connectMatch(match);
  const sight = createMemo(() => connect(view.snapshot(), null));
  // eslint-disable-next-line solid/reactivity -- the controls track the sight themselves
  return { view, sight, controls: createControls(view, sight) };
}
