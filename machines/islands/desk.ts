import type { DeskRules, Snapshot } from '../kit';
import type { IslandsContext } from './charts/islands.machine';
import { viewFor } from './view';

/** A host can only end a game. Taking a move back would show a roll or a card to come. */
export const desk: DeskRules<Snapshot<IslandsContext>> = {
  moves: ['END_EARLY'],
  undoes: false,
  factsOf(snapshot) {
    const view = viewFor(snapshot, null);
    const isPlay = view.mode === 'play';
    return {
      open: isPlay && view.phase !== 'won' ? ['END_EARLY'] : [],
      scores: isPlay ? view.standings.map(({ points }) => String(points)) : [],
      step: 1,
      mayTakeTurn: [],
      secrets: [],
      summary: [],
    };
  },
};
