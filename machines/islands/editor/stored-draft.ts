import { dequal } from 'dequal/lite';
import * as z from 'zod/mini';
import { scenarioSchema } from '../content/scenario';
import type { Scenario } from '../content/scenario';
import { blankDrawing, drawingOf, scenarioOf } from './drawing';
import type { Drawing } from './drawing';

/** All that the editor keeps from one visit to the next. */
export interface MapDraft {
  readonly drawing: Drawing;
  /** The map as it was last saved, or else as it was begun. */
  readonly original: Scenario;
  /** The id of the user's own scenario that a save replaces. */
  readonly storedAs: string | null;
}

const draftSchema = z.object({
  drawing: z.object({
    scenario: z.extend(scenarioSchema, {
      name: z.string(),
      land: z.nonoptional(scenarioSchema.shape.land),
    }),
    isAlwaysShuffled: z.boolean(),
    doStacksFollowFog: z.boolean(),
  }),
  original: scenarioSchema,
  storedAs: z.nullable(z.string()),
});

export const readMapDraft = (stored: unknown): MapDraft | undefined =>
  draftSchema.safeParse(stored).data;

/** Begins from a scenario, or from a blank sea. */
export function draftFrom(scenario?: Scenario, storedAs?: string): MapDraft {
  const drawing = scenario ? drawingOf(scenario) : blankDrawing();
  return { drawing, original: scenarioOf(drawing), storedAs: storedAs ?? null };
}

export const hasUnsavedWork = ({ drawing, original }: MapDraft): boolean =>
  !dequal(scenarioOf(drawing), original);
