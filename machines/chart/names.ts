import { and, not, or, stateIn } from 'xstate';
import { statePaths } from '../kit';

export const INLINE = '(inline)';

const fieldOf = (value: unknown, key: string): unknown => Reflect.get(Object(value), key);

/** A build renames functions, so one of XState's own guards is known by the check that it carries. */
const isMadeLike = (guard: unknown, sample: unknown): boolean =>
  fieldOf(guard, 'check') === fieldOf(sample, 'check');

function joinerOf(guard: unknown): string | undefined {
  if (isMadeLike(guard, and([]))) {
    return ' and ';
  }
  return isMadeLike(guard, or([])) ? ' or ' : undefined;
}

/** XState's own guards and actions are functions that carry what they were made from. */
function nameOfBuiltIn(builtIn: unknown): string {
  const parts = [fieldOf(builtIn, 'guards') ?? []]
    .flat()
    .map((part) => (joinerOf(part) ? `(${nameOf(part)})` : nameOf(part)));
  const joiner = joinerOf(builtIn);
  if (joiner) {
    return parts.join(joiner);
  }
  if (
    isMadeLike(
      builtIn,
      not(() => true),
    )
  ) {
    return `not ${parts.join()}`;
  }
  if (isMadeLike(builtIn, stateIn(''))) {
    return `in ${statePaths(Object(builtIn).stateValue).join(', ')}`;
  }
  const raised = fieldOf(builtIn, 'type') === 'xstate.raise' && fieldOf(builtIn, 'event');
  const type = fieldOf(raised, 'type');
  return typeof type === 'string' ? `raise(${type})` : INLINE;
}

/** The name of an action or a guard, with its parameter if that is a plain word: `tell(won)`. */
export function nameOf(reference: unknown): string {
  if (typeof reference === 'string') {
    return reference;
  }
  if (typeof reference === 'function') {
    return nameOfBuiltIn(reference);
  }
  const params = fieldOf(reference, 'params');
  const isPlain = typeof params === 'string' || typeof params === 'number';
  return `${String(fieldOf(reference, 'type'))}${isPlain ? `(${params})` : ''}`;
}
