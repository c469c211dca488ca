import * as z from 'zod/mini';
import { scenarioSchema } from './scenario';

/** What `public/scenarios/scenario.schema.json` holds, for editors to complete and check with. */
export function scenarioJsonSchema(): object {
  return {
    title: 'Fog Islands scenario',
    description: 'Hexes are flat-topped, and named by axial coordinates [q, r].',
    ...z.toJSONSchema(scenarioSchema, { io: 'input', target: 'draft-7' }),
  };
}
