/*
 * What the charts of Play mode share. Each has the whole game as its context. A parent hands it to
 * a child as `input`, and the child sends every change back as `GAME_CHANGED`, so the outermost
 * chart always has the game as it stands.
 */
import { assertEvent, enqueueActions } from 'xstate';
import type { EventObject } from 'xstate';
import { createRandom, paced } from '../../kit';
import type { GameEvent } from '../rules/events';
import type { Play, Question } from '../rules/play';
import type { PlayMove } from '../rules/play-moves';
import type { Position } from '../rules/position';
import { GUARDS } from './guards';
import { STEPS } from './steps';
import type { Step } from './steps';

export type PlayEvent =
  | (PlayMove & { seat?: number })
  | { type: 'STALEMATE' | 'END_EARLY' }
  | { type: 'GAME_CHANGED'; play: Play };

const action = enqueueActions<
  Play,
  PlayEvent,
  undefined,
  PlayEvent,
  never,
  never,
  never,
  never,
  GameEvent
>;

type Action = ReturnType<typeof action>;

function awardsBetween(before: Position, after: Position): GameEvent[] {
  return (['route', 'army'] as const).flatMap((award): GameEvent[] => {
    const [was, is] = [before[`${award}Holder`], after[`${award}Holder`]];
    if (is !== null) {
      return is === was ? [] : [{ type: 'awarded', award, seat: is }];
    }
    return was === null ? [] : [{ type: 'lostAward', award, seat: was }];
  });
}

const extended = <Item>(list: readonly Item[], more: readonly Item[]): readonly Item[] =>
  more.length > 0 ? list.concat(more) : list;

function afterStep(play: Play, step: Step, event: EventObject): Play {
  const chance = createRandom(play.random);
  const { position, offer, dice, tradesInTurn } = play;
  const draft = { position, offer, dice, tradesInTurn, chance, log: [], pointsByTurn: [] };
  step(draft, event);
  return {
    seats: play.seats,
    tradesInTurn,
    position: draft.position,
    random: chance.state(),
    dice: draft.dice,
    offer: draft.offer,
    log: extended(play.log, [...draft.log, ...awardsBetween(position, draft.position)]),
    pointsByTurn: extended(play.pointsByTurn, draft.pointsByTurn),
  };
}

function hasChanged(before: Play, after: Play): boolean {
  const fields = ['position', 'offer', 'dice', 'log', 'pointsByTurn'] as const;
  return (
    fields.some((field) => before[field] !== after[field]) ||
    String(before.random) !== String(after.random)
  );
}

/** Takes a step, and emits each event that it logs as a cue. */
function stepAction(step: Step, hasParent: boolean): Action {
  return action(({ context, event, enqueue }) => {
    const play = afterStep(context, step, event);
    enqueue.assign(play);
    play.log.slice(context.log.length).forEach((cue) => enqueue.emit(cue));
    if (hasParent && hasChanged(context, play)) {
      enqueue.sendParent({ type: 'GAME_CHANGED', play });
    }
  });
}

function actionsOf(hasParent: boolean): Record<keyof typeof STEPS | 'keepChange', Action> {
  const steps = Object.entries(STEPS).map(([name, step]) => [name, stepAction(step, hasParent)]);
  return {
    ...Object.fromEntries(steps),
    keepChange: action(({ event, enqueue }) => {
      assertEvent(event, 'GAME_CHANGED');
      enqueue.assign(event.play);
      if (hasParent) {
        enqueue.sendParent(event);
      }
    }),
  };
}

/** The `setup` of the outermost chart, but for its actors. */
export const OUTER_SETUP = {
  types: {
    context: {} as Play,
    input: {} as Play,
    events: {} as PlayEvent,
    emitted: {} as GameEvent,
    tags: {} as Question,
  },
  guards: GUARDS,
  actions: actionsOf(false),
  delays: { diceTumble: paced(800, 300), cardsTravel: paced(800, 200), fogLifts: paced(1100, 300) },
};

/** The same for a chart that another invokes. */
export const CHILD_SETUP = { ...OUTER_SETUP, actions: actionsOf(true) };

export const handDown = ({ context }: { context: Play }): Play => context;
export const fromParent = ({ input }: { input: Play }): Play => input;
