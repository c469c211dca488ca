import * as z from 'zod/mini';
import { TESTS } from '../../machines/inspector';
import { createRemembered } from '../app/storage/remembered';

const breakpointSchema = z.object({
  kind: z.enum(['state', 'event', 'transition', 'any']),
  chart: z.string(),
  name: z.string(),
  condition: z.optional(
    z.object({
      of: z.enum(['event', 'context']),
      field: z.string(),
      test: z.enum(TESTS),
      value: z.optional(z.unknown()),
    }),
  ),
});

const schema = z.object({
  version: z.literal(1),
  /** What a narrow inspector shows of the chart. A wide one shows both. */
  view: z.enum(['focus', 'whole']),
  /** In per cent, by the name of the splitter. */
  sizes: z.record(z.string(), z.number()),
  /** These two are by chart. */
  zooms: z.record(z.string(), z.union([z.number(), z.literal('fit')])),
  folds: z.record(z.string(), z.array(z.string())),
  /** By the outermost chart. */
  breakpoints: z.record(z.string(), z.array(breakpointSchema)),
});

type Preferences = z.infer<typeof schema>;
type Table = 'sizes' | 'zooms' | 'folds' | 'breakpoints';

export const [preferences, changePreferences] = createRemembered<Preferences>({
  key: 'inspector',
  name: 'inspector’s layout',
  parse: (stored) => schema.parse(stored),
  initial: { version: 1, view: 'focus', sizes: {}, zooms: {}, folds: {}, breakpoints: {} },
});

/** Sets one entry of a table. Undefined takes it out. */
export function prefer<Name extends Table>(
  table: Name,
  key: string,
  value: Preferences[Name][string] | undefined,
): void {
  const others = Object.entries(preferences()[table]).filter(([other]) => other !== key);
  const entries = value === undefined ? others : [...others, [key, value]];
  changePreferences({ [table]: Object.fromEntries(entries) });
}
