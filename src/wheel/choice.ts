import * as z from 'zod/mini';
import { parseWith } from '../../machines/kit';
import { DIFFICULTIES } from '../../machines/wheel';
import type { Difficulty, WheelSetup } from '../../machines/wheel';
import { createRemembered } from '../app/remembered';

/** What a player picks before a game is dealt. */
export interface WheelChoice {
  readonly difficulty: Difficulty;
}

const storedSchema = z.object({ version: z.literal(1), difficulty: z.enum(DIFFICULTIES) });

export const [lastChoice, rememberChoice] = createRemembered<z.infer<typeof storedSchema>>({
  key: 'wheel.choice',
  name: 'choice of difficulty',
  parse: (stored) => parseWith(storedSchema, stored, 'the choice'),
  initial: { version: 1, difficulty: 'normal' },
});

export function choiceOf(setup: WheelSetup): WheelChoice {
  const bot = setup.seats.find((seat) => seat.bot)?.bot;
  return { difficulty: bot?.difficulty ?? lastChoice().difficulty };
}
