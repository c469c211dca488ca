import * as z from 'zod/mini';
import { parseWith } from '../../../machines/kit';
import {
  BONUS_SECONDS,
  defaultSeats,
  DIFFICULTIES,
  FORMATS,
  houseSchema,
  MAX_SEATS,
  seatSchema,
} from '../../../machines/wheel';
import type { Difficulty, Format, House, Seat, WheelView } from '../../../machines/wheel';
import { createRemembered } from '../../app/storage/remembered';
import { listIdOf, SHARED_LIST } from '../content/history';

/** What a player picks before a game is dealt. */
export interface WheelChoice {
  /** Ready to deal: each bot has the chosen difficulty. */
  readonly seats: readonly Seat[];
  readonly difficulty: Difficulty;
  readonly format: Format;
  /** Without them, the usual rules. */
  readonly house?: House;
  /** Null turns the bonus round's clock off. */
  readonly bonusSeconds: number | null;
  /** One of the device's own lists, or null for the built-in puzzles. */
  readonly listId: string | null;
}

type StoredChoice = WheelChoice & { readonly version: 2 };

const storedSchema = z.object({
  version: z.literal(2),
  seats: z.array(seatSchema).check(z.minLength(1), z.maxLength(MAX_SEATS)),
  difficulty: z.enum(DIFFICULTIES),
  format: z.enum(FORMATS),
  house: z.optional(houseSchema),
  bonusSeconds: z.nullable(z.int().check(z.positive())),
  listId: z.nullable(z.string()),
});

export const USUAL_CHOICE: WheelChoice = {
  seats: defaultSeats('normal'),
  difficulty: 'normal',
  format: 'plain',
  bonusSeconds: BONUS_SECONDS,
  listId: null,
};

const [lastChoice, remember] = createRemembered<StoredChoice>({
  key: 'wheel.choice',
  name: 'set-up of the show',
  parse: (stored) => parseWith(storedSchema, stored, 'the set-up'),
  initial: { version: 2, ...USUAL_CHOICE },
});

export { lastChoice };

/** A list from a link is played at that link only, so the device's chosen list stays. */
export function rememberChoice({ listId, ...changes }: Partial<WheelChoice>): void {
  const keepsList = listId === undefined || listId?.startsWith(SHARED_LIST);
  remember(keepsList ? changes : { ...changes, listId });
}

/** A short list deals less than was asked for, so what was asked for comes from the last choice. */
export function choiceOf({
  seats,
  historyKey,
}: {
  seats: readonly Seat[];
  historyKey?: string;
}): WheelChoice {
  const last = lastChoice();
  const bot = seats.find((seat) => seat.bot)?.bot;
  const listId = historyKey === undefined ? last.listId : listIdOf(historyKey);
  return { ...last, seats, listId, difficulty: bot?.difficulty ?? last.difficulty };
}

/** For a game that is only looked at, which need not be this device's last choice. */
export function choiceShownIn({ seats, plan }: WheelView): WheelChoice {
  const choice = choiceOf({ seats, historyKey: plan.historyKey ?? undefined });
  return {
    ...choice,
    format: plan.format,
    ...(plan.bonus && { bonusSeconds: plan.bonus.seconds }),
  };
}

export function withDifficulty(choice: WheelChoice, difficulty: Difficulty): WheelChoice {
  const seats = choice.seats.map((seat) =>
    seat.bot ? { ...seat, bot: { ...seat.bot, difficulty } } : seat,
  );
  return { ...choice, seats, difficulty };
}
