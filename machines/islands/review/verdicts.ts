/* What each choice cost, judged by what its seat could know and before chance had its say. */
import { createRandom } from '../../kit';
import { chanceOfWorth, criticFor, evaluatorOf } from '../bots/expert/evaluator';
import { answersIn } from '../bots/expert/expert';
import { trainedNetwork } from '../bots/expert/trained';
import { isSameMove, weighChoices, weighDiscards, weighMove } from '../bots/expert/weighing';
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

/** A seat's choice. It is one move, but for a discard, which is recorded card by card. */
export type Decision = readonly [Step, ...Step[]];

const owed = ({ before, seat }: Step): number => playerAt(before.position, seat).discards;

/** Where a seat had more than one move. An offer costs nothing to make, so none is judged. People's come first. */
export function decisionsOf({ steps, end }: Played): Decision[] {
  const decisions: [Step, ...Step[]][] = [];
  const discarding = new Map<number, Step[]>();
  for (const step of steps) {
    const begun = discarding.get(step.seat);
    const decision: [Step, ...Step[]] = [step];
    if (begun) {
      begun.push(step);
    } else {
      decisions.push(decision);
    }
    if (step.move.type === 'DISCARD' && owed(step) > 1) {
      discarding.set(step.seat, begun ?? decision);
    } else {
      discarding.delete(step.seat);
    }
  }
  const isBot = ([{ seat }]: Decision): number => Number(byId(end.seats, seat).bot !== undefined);
  return decisions
    .filter(
      ([{ move, before, seat, question }]) =>
        !['OFFER', 'COUNTER', 'PLACE_HARBOUR'].includes(move.type) &&
        legalMovesFor({ ...before, seat }, question).length > 1,
    )
    .sort((one, other) => isBot(one) - isBot(other));
}

const bestOf = (choices: readonly Choice[]): Choice =>
  choices.reduce((top, each) => (each.worth > top.worth ? each : top));

/** It is given only the seat's view, so no secret can change it. Undefined if the move cannot be weighed. */
export function judge(
  request: HintRequest,
  made: PlayMove,
  ...more: PlayMove[]
): Judgement | undefined {
  const { view } = request;
  const { question, seat, offer } = view;
  const evaluate = evaluatorOf(trainedNetwork());
  const critic = criticFor(evaluate, seat);
  const situation = { position: guessPosition(view, createRandom(0)), question, offer: null, seat };
  const move =
    made.type === 'ACCEPT' && offer && seat === view.position.seat
      ? { ...made, partner: bidFor(view.position, offer, made.partner)?.seat }
      : made;
  const answers = answersIn(view, evaluate);
  const listed = answers?.weighed ?? weighChoices(situation, critic);
  const ways = (
    question === 'discard'
      ? [weighDiscards(situation.position, [move, ...more], critic)]
      : [
          ...listed.filter(({ moves }) => isSameMove(byId(moves, 0), move)),
          answers ? undefined : weighMove(situation, move, critic),
        ]
  ).filter((way) => way !== undefined);
  if (ways.length === 0) {
    return undefined;
  }
  const played = bestOf(ways);
  // Nothing is called better that a hint would not advise, or that a rival might refuse.
  const advisable = answers?.willing.filter(({ moves }) => moves[0]?.type !== 'COUNTER') ?? listed;
  const better = bestOf([played, ...advisable]);
  return {
    loss: chanceOfWorth(better.worth) - chanceOfWorth(played.worth),
    played: { ...adviceOn(request, played), move: made },
    better: adviceOn(request, better),
  };
}

/** Of a discard, the first card that should have been kept, and one that should have gone instead. */
function firstSlip(decision: Decision, { move, later }: Advice): [Step, PlayMove] {
  const wanted = [move, ...later];
  const slips: Step[] = [];
  for (const step of decision) {
    const place = wanted.findIndex((each) => isSameMove(each, step.move));
    if (place === -1) {
      slips.push(step);
    } else {
      wanted.splice(place, 1);
    }
  }
  return [slips[0] ?? decision[0], wanted[0] ?? move];
}

/** For so many of `decisionsOf`, from one of them on. */
export function verdictsOn(played: Played, from: number, count: number): Verdict[] {
  const names = played.end.seats.map(({ name }) => name);
  return decisionsOf(played)
    .slice(from, from + count)
    .map((decision) => {
      const [{ index, seat, question, move, before }, ...rest] = decision;
      const view = botViewFor(before, question, seat);
      const judgement = judge({ view, names }, move, ...rest.map((step) => step.move));
      if (!judgement || judgement.loss < LEAST_MISTAKE) {
        return { move: index, seat, loss: judgement?.loss ?? 0 };
      }
      const [slip, instead] =
        question === 'discard'
          ? firstSlip(decision, judgement.better)
          : [decision[0], judgement.better.move];
      const mistake = {
        loss: judgement.loss,
        played: { ...judgement.played, move: slip.move },
        better: { ...judgement.better, move: instead },
        board: view.position.board,
        hand: playerAt(view.position, seat).hand,
      };
      return { move: slip.index, seat, loss: judgement.loss, mistake };
    });
}
