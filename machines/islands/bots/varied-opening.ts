import { byId } from '../rules/board/geometry';
import { judgeFor } from './appraisal';
import type { Bot } from './bot';
import { guessPosition } from './guess';
import { LEVELS } from './levels';
import { choicesIn, doubtedBest } from './policy';

/** It takes a corner for up to this much more than it is worth, where a point is 100. */
const DOUBT = 50;

/**
 * A bot whose choice among the good opening corners differs from game to game. On a fixed board a
 * bot always opens alike, so its games would judge one opening, and not the map.
 */
export const withVariedOpening =
  (bot: Bot): Bot =>
  (view, moves, random) => {
    const { question, seat } = view;
    if (question !== 'openingSettlement') {
      return bot(view, moves, random);
    }
    const position = guessPosition(view, random);
    const { weights, plan } = LEVELS.normal;
    const judge = judgeFor(position, seat, weights);
    const choices = choicesIn({ position, question, offer: null }, judge, plan);
    return byId(doubtedBest(choices, DOUBT, random).moves, 0);
  };
