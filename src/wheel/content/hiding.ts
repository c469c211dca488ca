import * as z from 'zod/mini';
import { parseWith } from '../../../machines/kit';
import { createRemembered } from '../../app/storage/remembered';

const storedSchema = z.object({ version: z.literal(1), areAnswersHidden: z.boolean() });

/** On at first, so that a host at a projector does not give the answers away on opening a list. */
export const [hiding, rememberHiding] = createRemembered<z.infer<typeof storedSchema>>({
  key: 'wheel.editor',
  name: 'setting of the list editor',
  parse: (stored) => parseWith(storedSchema, stored, 'the setting'),
  initial: { version: 1, areAnswersHidden: true },
});
