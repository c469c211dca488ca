import { onCleanup } from 'solid-js';
import { fn } from 'storybook/test';
import { chooseMove, islandsGame, samplePlay } from '../../../machines/islands';
import type { IslandsTypes, IslandsView, PlayView, Question } from '../../../machines/islands';
import { createMatch, playOut } from '../../../machines/kit';
import type { Match } from '../../../machines/kit';
import { connectMatch } from '../../../src/app/hosting/match-source';
import type { ModeProps } from '../../../src/islands/play/mode-props';
import { choiceOf } from '../../../src/islands/setup/choice';

export function asPlayView(view: IslandsView): PlayView {
  if (view.mode !== 'play') {
    throw new Error('This story needs a whole game.');
  }
  return view;
}

/** The sample game, once its log has so many events and `seat` is asked the question. */
function playUntil(events: number, question: Question, seat = 0): Match<IslandsTypes> {
  return playOut(
    islandsGame,
    samplePlay,
    1,
    { choose: chooseMove },
    {
      isCutOff(snapshot) {
        const view = asPlayView(islandsGame.viewFor(snapshot, null));
        return view.question === question && view.log.length >= events && view.turn === seat;
      },
    },
  );
}

/** What the person sees at the first roll of `seat` after so many events. */
export function viewAfter(events: number, seat = 0): PlayView {
  return asPlayView(islandsGame.viewFor(playUntil(events, 'roll', seat).snapshot(), 0));
}

/** A running match in which the person is asked the question. It stops with its component. */
export function createTurn(question: Question): ModeProps<PlayView> {
  const match = createMatch(islandsGame, playUntil(30, question).record());
  onCleanup(match.stop);
  const { source, moves } = connectMatch(match);
  return {
    source,
    controls: { ...moves, choice: () => choiceOf(samplePlay), newGame: fn() },
    get view() {
      return asPlayView(source.view());
    },
  };
}
