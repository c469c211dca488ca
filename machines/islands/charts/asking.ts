/* How a state waits for the answer to a question, and sets the bots thinking about it. */
import { enqueueActions } from 'xstate';
import { botTurn } from '../../kit';
import type { BotTurn } from '../../kit';
import { byId } from '../rules/board/geometry';
import { botViewFor } from '../rules/bot-view';
import type { GameEvent } from '../rules/events';
import { legalMovesFor } from '../rules/legal-moves';
import { moverOf, moversOf } from '../rules/play';
import type { Play, Question } from '../rules/play';
import { seatOn } from '../rules/play-moves';
import { CHILD_SETUP } from './play.setup';
import type { PlayEvent } from './play.setup';

const BOT_PAUSES: Partial<Record<Question, number>> = { discard: 200, pick: 350, reply: 500 };
const USUAL_BOT_PAUSE = 700;

/** The input of `botTurn`: null if the seat is a person's. */
function botTurnOn(play: Play, question: Question, seat: number): BotTurn | null {
  const { bot } = byId(play.seats, seat);
  if (bot === undefined) {
    return null;
  }
  const view = botViewFor(play, question, seat);
  const moves = legalMovesFor(view, question);
  const pause = BOT_PAUSES[question] ?? USUAL_BOT_PAUSE;
  return { seat, bot, view, moves, fallback: byId(moves, 0), pause };
}

/** Makes a state wait for one seat's answer, from a person or a bot. */
export function asking(question: Question): {
  tags: Question;
  invoke: { src: 'botTurn'; input: (scope: { context: Play }) => BotTurn | null };
} {
  return {
    tags: question,
    invoke: {
      src: 'botTurn',
      input: ({ context }) => botTurnOn(context, question, moverOf(context, question)),
    },
  };
}

const botAction = enqueueActions<
  Play,
  PlayEvent,
  undefined,
  PlayEvent,
  { src: 'botTurn'; logic: typeof botTurn; id: string | undefined },
  never,
  never,
  never,
  GameEvent
>;

type BotAction = ReturnType<typeof botAction>;

/** The actions of `setupAskingAll`, which change nothing in the game. */
export const BOT_ACTIONS = ['askBots', 'askBotsAgain', 'dismissBots'] as const;

const botId = (seat: number): string => `bot-${seat}`;

function botTurnsOn(play: Play, question: Question): BotTurn[] {
  return moversOf(play, question).flatMap((seat) => botTurnOn(play, question, seat) ?? []);
}

/**
 * The `setup` of a chart that puts a question to several seats at once. Each bot has a spawned
 * `botTurn`, since invoked ones could only start again all together, and lose their thinking.
 */
export function setupAskingAll(question: Question): Omit<typeof CHILD_SETUP, 'actions'> & {
  actors: { botTurn: typeof botTurn };
  actions: typeof CHILD_SETUP.actions & Record<(typeof BOT_ACTIONS)[number], BotAction>;
} {
  const askBots = botAction(({ context, enqueue }) => {
    for (const input of botTurnsOn(context, question)) {
      enqueue.spawnChild('botTurn', { id: botId(input.seat), input });
    }
  });

  /** After a move, the bot that made it may owe another, or the next in turn may be due. */
  const askBotsAgain = botAction(({ context, event, self, enqueue }) => {
    const moved = botId(seatOn(event) ?? moverOf(self.getSnapshot().context, question));
    const thinking = Object.keys(self.getSnapshot().children).filter((id) => id !== moved);
    enqueue.stopChild(moved);
    for (const input of botTurnsOn(context, question)) {
      if (!thinking.includes(botId(input.seat))) {
        enqueue.spawnChild('botTurn', { id: botId(input.seat), input });
      }
    }
  });

  const dismissBots = botAction(({ context, enqueue }) => {
    context.seats.forEach((_, seat) => enqueue.stopChild(botId(seat)));
  });

  return {
    ...CHILD_SETUP,
    actors: { botTurn },
    actions: { ...CHILD_SETUP.actions, askBots, askBotsAgain, dismissBots },
  };
}
