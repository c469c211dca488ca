import * as z from 'zod/mini';
import {
  BOTS,
  COLOURS,
  houseSchema,
  MOST_POINTS,
  USUAL_GROUP,
  withParty,
  withTidyNames,
} from '../../../machines/islands';
import type { Group, IslandsSetup, PublicSetup } from '../../../machines/islands';
import { parseWith } from '../../../machines/kit';
import { createRemembered } from '../../app/storage/remembered';

type Mode = IslandsSetup['mode'];

interface LastChoice {
  readonly version: 1;
  readonly mode: Mode;
  readonly group?: Group;
}

const between = (least: number, most: number): z.ZodMiniNumberFormat =>
  z.int().check(z.minimum(least), z.maximum(most));

const groupSchema = z.object({
  seats: z
    .array(z.object({ name: z.string().check(z.minLength(1)), bot: z.optional(z.enum(BOTS)) }))
    .check(z.maxLength(COLOURS.length)),
  size: between(2, COLOURS.length),
  house: z.omit(houseSchema, { targetScore: true }),
  target: z.optional(z.object({ scenarioId: z.string(), points: between(3, MOST_POINTS) })),
});

const storedSchema = z.object({
  version: z.literal(1),
  mode: z.enum(['play', 'table']),
  group: z.optional(groupSchema),
});

const [lastChoice, remember] = createRemembered<LastChoice>({
  key: 'islands.choice',
  name: 'set-up of the islands',
  parse: (stored) => parseWith(storedSchema, stored, 'the set-up'),
  initial: { version: 1, mode: 'play' },
});

export const lastMode = (): Mode => lastChoice().mode;
export const lastGroup = (): Group => lastChoice().group ?? USUAL_GROUP;

/** The remembered group, with those who are playing on the screen in their seats. */
export function groupAt({ scenario, play }: PublicSetup): Group {
  return play ? withParty(lastGroup(), scenario, play) : lastGroup();
}

/** What was typed in the New game dialog and not started. It waits for the dialog to open again. */
let unstarted: Group | undefined;

export const groupToEdit = (setup: PublicSetup): Group => unstarted ?? groupAt(setup);

export function holdGroup(group: Group): void {
  unstarted = group;
}

export function rememberGroup(group: Group, mode: Mode = lastMode()): void {
  unstarted = undefined;
  remember({ mode, group: withTidyNames(group) });
}
