/* What each choice cost, judged by what its seat could know and before chance had its say. */
import { createRandom } from '../../kit';
import { chanceOfWorth, criticFor, evaluatorOf } from '../bots/expert/evaluator';
import { answersIn } from '../bots/expert/expert';
import { trainedNetwork } from '../bots/expert/trained';
import { isSameMove, weighChoices, weighMove } from '../bots/expert/weighing';
import { guessPosition } from '../bots/guess';
import type { Choice } from '../bots/policy';
import { adviceOn } from '../hints/hint';
import type { Advice } from '../hints/hint';
import type { HintRequest } from '../hints/reasons';
import type { Board } from '../rules/board/board';
import { byId } from '../rules/board/geometry';
import { botViewFor } from '../rules/bot-view';
import type { Cards } from '../rules/cards';
import { legalMovesFor } from '../rules/legal-moves';
import type { PlayMove } from '../rules/play-moves';
import { playerAt } from '../rules/position';
import { bidFor } from '../rules/turn/trade';
import type { Played, Step } from './steps';

export interface Judgement {
  /** How much less the seat's chance of winning was than after the best move. */
  readonly loss: number;
  readonly played: Advice;
  readonly better: Advice;
}

export interface Mistake extends Judgement {
  /** As the seat saw them. */
  readonly board: Board;
  readonly hand: Cards;
}

export interface Verdict {
  /** The move's place in the record. */
  readonly move: number;
  readonly seat: number;
  readonly loss: number;
  readonly mistake?: Mistake;
}

/** Smaller losses are within the error of the network. */
export const LEAST_MISTAKE = 0.015;

/** Where a seat had more than one move. An offer costs nothing to make, so none is judged. People's come first. */
export function choicesOf({ steps, end }: Played): Step[] {
  const isBot = ({ seat }: Step): number => Number(byId(end.seats, seat).bot !== undefined);
  return steps
    .filter(
      ({ move, before, seat, question }) =>
        !['OFFER', 'COUNTER', 'PLACE_HARBOUR'].includes(move.type) &&
        legalMovesFor({ ...before, seat }, question).length > 1,
    )
    .sort((one, other) => isBot(one) - isBot(other));
}

/** It is given only the seat's view, so no secret can change it. Undefined if the move cannot be weighed. */
export function judge(request: HintRequest, made: PlayMove): Judgement | undefined {
  const { view } = request;
  const { question, seat, offer } = view;
  const evaluate = evaluatorOf(trainedNetwork());
  const critic = criticFor(evaluate, seat);
  const situation = { position: guessPosition(view, createRandom(0)), question, offer: null, seat };
  const move =
    made.type === 'ACCEPT' && offer && seat === view.position.seat
      ? { ...made, partner: bidFor(view.position, offer, made.partner)?.seat }
      : made;
  const listed = answersIn(view, evaluate)?.weighed ?? weighChoices(situation, critic);
  const ways = [
    ...listed.filter(({ moves }) => isSameMove(byId(moves, 0), move)),
    ...[offer ? undefined : weighMove(situation, move, critic)].filter((way) => way !== undefined),
  ];
  if (ways.length === 0) {
    return undefined;
  }
  const bestOf = (choices: readonly Choice[]): Choice =>
    choices.reduce((top, each) => (each.worth > top.worth ? each : top));
  const played = bestOf(ways);
  const better = bestOf([played, ...listed]);
  return {
    loss: chanceOfWorth(better.worth) - chanceOfWorth(played.worth),
    played: { ...adviceOn(request, played), move: made },
    better: adviceOn(request, better),
  };
}

/** For so many of `choicesOf`, from one of them on. */
export function verdictsOn(played: Played, from: number, count: number): Verdict[] {
  const names = played.end.seats.map(({ name }) => name);
  return choicesOf(played)
    .slice(from, from + count)
    .map(({ index, seat, question, move, before }) => {
      const view = botViewFor(before, question, seat);
      const judgement = judge({ view, names }, move);
      const loss = judgement?.loss ?? 0;
      const seen = { board: view.position.board, hand: playerAt(view.position, seat).hand };
      const isMistake = judgement && loss >= LEAST_MISTAKE;
      return { move: index, seat, loss, ...(isMistake && { mistake: { ...judgement, ...seen } }) };
    });
}
