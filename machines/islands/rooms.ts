import * as z from 'zod/mini';
import { capitalised } from '../kit';
import type { BotRequest, RoomRules } from '../kit';
import { chooseMove } from './bots/choose-move';
import { dealPlay } from './content/deal-play';
import { readScenario } from './content/read-scenario';
import { idSchema, MAX_SCENARIO_BYTES, scenarioSchema } from './content/scenario';
import { dealSetup, houseSchema, LAYOUTS } from './content/setup';
import { islandsGame } from './game';
import type { IslandsTypes } from './game';
import type { BotView } from './rules/bot-view';
import { BOTS } from './rules/play';
import type { PlayMove } from './rules/play-moves';
import { colourOf } from './rules/position';
import { hintRequestFor, isWaitingForOthers } from './view';

const planSchema = z.object({
  scenario: scenarioSchema.check(
    z.refine((each) => JSON.stringify(each).length <= MAX_SCENARIO_BYTES, 'it is too large'),
  ),
  listedAs: z.nullable(idSchema),
  layout: z.enum(LAYOUTS),
  /** By seat, the bot that takes it if it stays empty. */
  bots: z.array(z.enum(BOTS)),
  house: z.partial(houseSchema),
});
export type IslandsPlan = z.infer<typeof planSchema>;

export const rooms: RoomRules<IslandsTypes, IslandsPlan> = {
  game: islandsGame,
  planSchema,
  seatCounts({ scenario: { players: most, minPlayers: fewest = most }, bots }) {
    return { fewest, usual: Math.min(most, Math.max(fewest, bots.length || most)), most };
  },
  deal({ scenario, listedAs, layout, bots, house }, { seed, names }) {
    // The schema knows only its form. This throws if its parts disagree.
    readScenario(JSON.stringify(scenario), scenario.name);
    const seats = names.map((name, seat) => {
      const colour = capitalised(colourOf(seat));
      const botName = names.includes(colour) ? `${colour} bot` : colour;
      return name === null ? { name: botName, bot: bots[seat] ?? 'normal' } : { name };
    });
    return dealPlay(dealSetup(scenario, { seed, layout, listedAs }), { seats, house }, seed);
  },
  createStandIn: (seed, bot = 'normal') => ({
    choose(view, think) {
      const asked =
        view.mode === 'play' && !isWaitingForOthers(view) ? hintRequestFor(view) : undefined;
      return (
        asked &&
        think({ bot, view: asked.view, moves: view.moves, seed: (seed + view.moveCount) >>> 0 })
      );
    },
  }),
  createBots: () => (request) => chooseMove(request as BotRequest<BotView, PlayMove>),
};
