/* Words for guards and actions. They may come from another copy of XState, and from a minified build. */
import { statePaths } from '../kit';

export const INLINE = '(inline)';

/** The names that a function gets from the key that it is written under. */
const KEYS = ['', 'guard', 'actions', 'entry', 'exit'];
const LONGEST_EXPRESSION = 60;

const fieldOf = (value: unknown, key: string): unknown => Reflect.get(Object(value), key);

/** `and`, `or` and `not` carry no name, so each is known by what it makes of two sample guards. */
function operatorOf(guard: unknown): 'and' | 'or' | 'not' | undefined {
  const check = fieldOf(guard, 'check');
  if (typeof check !== 'function' || !Array.isArray(fieldOf(guard, 'guards'))) {
    return undefined;
  }
  const gives = (...samples: boolean[]): boolean =>
    check({}, {}, { guards: samples.map((sample) => () => sample) });
  return gives(false, false) ? 'not' : gives(true, false) ? 'or' : 'and';
}

function nameOfCombination(operator: string, guard: unknown): string {
  const parts = [fieldOf(guard, 'guards')]
    .flat()
    .map((part) =>
      ['and', 'or'].includes(operatorOf(part) ?? '') ? `(${nameOf(part)})` : nameOf(part),
    );
  return operator === 'not' ? `not ${parts.join()}` : parts.join(` ${operator} `);
}

/** XState's own actions are functions that carry what they were made from: `assign(count)`, `raise(RING)`. */
function nameOfBuiltIn(type: string, action: unknown): string {
  const subject = [
    fieldOf(fieldOf(action, 'event'), 'type'),
    fieldOf(action, 'src'),
    Object.keys(fieldOf(action, 'assignment') ?? {}).join(', '),
  ].find((each) => typeof each === 'string' && each !== '');
  return type.replace('xstate.', '') + (subject ? `(${subject})` : '');
}

/** A function goes by its name, or else by its body if that is short: `context.count < 3`. */
function nameOfFunction(written: { readonly name: string }): string {
  const [type, stateValue] = [fieldOf(written, 'type'), Object(written).stateValue];
  const operator = operatorOf(written);
  if (operator) {
    return nameOfCombination(operator, written);
  }
  if (stateValue) {
    return `in ${statePaths(stateValue).join(', ')}`;
  }
  if (typeof type === 'string') {
    return nameOfBuiltIn(type, written);
  }
  if (!KEYS.includes(written.name)) {
    return written.name;
  }
  const text = String(written).replace(/\s+/g, ' ');
  const [, returned, expression] =
    /^[^=]*(?:=> ?)?\{ ?return ([^;]+?);? ?\}$|^[^=]*=> ?(.+)$/.exec(text) ?? [];
  const body = returned ?? expression;
  return body && body.length <= LONGEST_EXPRESSION && !/[{};]/.test(body) ? body : INLINE;
}

/** The name of an action or a guard, with its parameter if that is a plain word: `tell(won)`. */
export function nameOf(reference: unknown): string {
  if (typeof reference === 'string') {
    return reference;
  }
  if (typeof reference === 'function') {
    return nameOfFunction(reference);
  }
  const params = fieldOf(reference, 'params');
  const isPlain = typeof params === 'string' || typeof params === 'number';
  return `${String(fieldOf(reference, 'type'))}${isPlain ? `(${params})` : ''}`;
}
