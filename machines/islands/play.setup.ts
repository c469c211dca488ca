/* What the names in the charts of Play mode mean. They all share one context, and so one set of names. */
import { assign, enqueueActions } from 'xstate';
import type { ActionFunction, DoneActorEvent } from 'xstate';
import { paced } from '../kit';
import type { BotTurn } from '../kit';
import { botViewFor } from './bots/view';
import { hasPlaceForLink } from './rules/building';
import type { GameEvent } from './rules/events';
import { byId } from './rules/geometry';
import { owesPicks } from './rules/income';
import { legalMovesFor } from './rules/legal-moves';
import { isOpeningOver } from './rules/opening';
import { moverOf } from './rules/play';
import type { Play, Question } from './rules/play';
import type { MoveOf, PlayMove } from './rules/play-moves';
import { hasWon } from './rules/points';
import { owesDiscards } from './rules/robbery';
import * as steps from './steps';

interface Scope {
  readonly context: Play;
}

type Action<Params = undefined> = ActionFunction<
  Play,
  PlayMove,
  PlayMove,
  Params,
  never,
  never,
  never,
  never,
  GameEvent
>;

const BOT_PAUSES: Partial<Record<Question, number>> = { discard: 200, pick: 350, reply: 500 };
const USUAL_BOT_PAUSE = 700;

/** Takes a step, and emits each event that it adds to the log as a cue. */
function step(take: (play: Play, event: PlayMove) => Play): Action {
  return enqueueActions<Play, PlayMove, undefined, PlayMove, never, never, never, never, GameEvent>(
    ({ context, event, enqueue }) => {
      const next = take(context, event);
      enqueue.assign(next);
      next.log.slice(context.log.length).forEach((cue) => enqueue.emit(cue));
    },
  );
}

function stepOn<Type extends PlayMove['type']>(
  type: Type,
  take: (play: Play, move: MoveOf<Type>) => Play,
): Action {
  const isOfType = (event: PlayMove): event is MoveOf<Type> => event.type === type;
  return step((play, event) => {
    if (!isOfType(event)) {
      throw new TypeError(`Expected ${type}, and got ${event.type}.`);
    }
    return take(play, event);
  });
}

/** The input of `botTurn`: null if the question is for a person. */
function botTurnOn(play: Play, question: Question): BotTurn | null {
  const { bot } = byId(play.seats, moverOf(play, question));
  if (bot === undefined) {
    return null;
  }
  const moves = legalMovesFor(play, question);
  const view = botViewFor(play, question);
  return {
    seat: view.seat,
    bot,
    view,
    moves,
    fallback: byId(moves, 0),
    pause: BOT_PAUSES[question] ?? USUAL_BOT_PAUSE,
  };
}

/** Makes a state wait for the answer to a question, from a person or a bot. */
export function asking(question: Question): {
  tags: Question;
  invoke: { src: 'botTurn'; input: (scope: Scope) => BotTurn | null };
} {
  return {
    tags: question,
    invoke: { src: 'botTurn', input: ({ context }) => botTurnOn(context, question) },
  };
}

/** A parent lends the game to a child machine, and takes it back when the child is done. */
export const lend = ({ context }: Scope): Play => context;
export const TAKE_BACK = {
  type: 'takeBack',
  params: ({ event }: { event: DoneActorEvent<Play> }): Play => event.output,
} as const;
export const BORROWED = { context: ({ input }: { input: Play }): Play => input, output: lend };

const takeBack: Action<Play> = assign<Play, PlayMove, Play, PlayMove, never>((_, play) => play);

export const NAMES = {
  types: {
    context: {} as Play,
    input: {} as Play,
    output: {} as Play,
    events: {} as PlayMove,
    emitted: {} as GameEvent,
  },
  guards: {
    isOpeningOver: ({ context }: Scope): boolean => isOpeningOver(context.position),
    hasWon: ({ context }: Scope): boolean => hasWon(context.position),
    hasRolled: ({ context }: Scope): boolean => context.position.turn.hasRolled,
    isSeven: ({ context }: Scope): boolean => steps.totalOf(context) === 7,
    owesPicks: ({ context }: Scope): boolean => owesPicks(context.position),
    hasReachedFog: ({ context }: Scope): boolean => context.position.turn.fogReached.length > 0,
    hasFreeLink: ({ context: { position } }: Scope): boolean =>
      position.turn.freeLinks > 0 && hasPlaceForLink(position),
    owesDiscards: ({ context }: Scope): boolean => owesDiscards(context.position),
    hasSeveralVictims: ({ context }: Scope): boolean => context.position.turn.victims.length > 1,
    hasVictim: ({ context }: Scope): boolean => context.position.turn.victims.length > 0,
    hasSeatToAsk: ({ context }: Scope): boolean => Boolean(context.offer?.asking.length),
  },
  actions: {
    takeBack,
    placeOpeningSettlement: stepOn('BUILD', steps.placeOpeningSettlement),
    placeOpeningLink: stepOn('BUILD', steps.placeOpeningLink),
    passInSnakeOrder: step(steps.passInSnakeOrder),
    notePoints: step(steps.notePoints),
    beginTurn: step(steps.beginTurn),
    declareWinner: step(steps.declareWinner),
    throwDice: step(steps.throwDice),
    readDice: step(steps.readDice),
    produce: step(steps.produce),
    takePick: stepOn('TAKE', steps.takePick),
    discover: step(steps.discover),
    buyPiece: stepOn('BUILD', steps.buyPiece),
    placeFreeLink: stepOn('BUILD', steps.placeFreeLink),
    dropFreeLinks: step(steps.dropFreeLinks),
    moveShip: stepOn('MOVE_SHIP', steps.moveShip),
    buyDevelopment: step(steps.buyDevelopment),
    playKnight: step(steps.playKnight),
    playRoadBuilding: step(steps.playRoadBuilding),
    playYearOfPlenty: step(steps.playYearOfPlenty),
    playMonopoly: stepOn('PLAY_MONOPOLY', steps.playMonopoly),
    demandDiscards: step(steps.demandDiscards),
    discard: stepOn('DISCARD', steps.discard),
    moveRobber: stepOn('MOVE_ROBBER', (play, { hex }) => steps.moveVillain(play, 'robber', hex)),
    movePirate: stepOn('MOVE_PIRATE', (play, { hex }) => steps.moveVillain(play, 'pirate', hex)),
    stealFromChosen: stepOn('STEAL', (play, { from }) => steps.steal(play, from)),
    stealFromOnlyVictim: step((play) => steps.steal(play, byId(play.position.turn.victims, 0))),
    tradeWithBank: stepOn('TRADE_BANK', steps.tradeWithBank),
    makeOffer: stepOn('OFFER', steps.makeOffer),
    counterOffer: stepOn('COUNTER', steps.counterOffer),
    accept: step(steps.accept),
    decline: step(steps.decline),
    closeOffer: step(steps.closeOffer),
  },
  delays: { diceTumble: paced(800, 300), cardsTravel: paced(800, 200), fogLifts: paced(1100, 300) },
};
