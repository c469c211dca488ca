/*
 * Types are gone by the time that a machine runs, so an event's fields are read from the text of the
 * functions that will get it. They are never called, since one may have effects.
 */
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { isMachine, nodesIn } from '../../chart';
import { transitionId } from '../../kit';
import { isBranch } from '../log/values';
import { implementationOf, referencesIn, transitionsOf } from './parts';

const DEEPEST = 4;

/** XState's own actions and guards carry the user's functions in fields. */
function textsIn(value: unknown, depth = 0): string[] {
  const isFunction = typeof value === 'function';
  if (depth > DEEPEST || isMachine(value) || !(isFunction || isBranch(value))) {
    return [];
  }
  const { resolve, execute, retryResolve, check, toJSON, ...parts } = Object(value);
  const isBuiltIn = isFunction && [resolve, execute, retryResolve, check, toJSON].some(Boolean);
  const inner = Object.values(parts).flatMap((part) => textsIn(part, depth + 1));
  return isFunction && !isBuiltIn ? [String(value), ...inner] : inner;
}

/** The fields that these functions read of their argument `name`. Undefined if none has to do with it. */
function fieldsRead(texts: readonly string[], name: string): string[] | undefined {
  const users = texts.filter((text) => new RegExp(`\\b${name}\\b`).test(text));
  const fields = users.flatMap((text) => {
    // A minifier writes `{ event }` as `{ event: e }`.
    const alias = new RegExp(`^[^)]*\\b${name}\\s*:\\s*(\\w+)`).exec(text)?.[1] ?? name;
    const dotted = new RegExp(`\\b${alias}((?:\\??\\.\\w+\\b(?!\\s*\\())+)`, 'g');
    const unpacked = new RegExp(
      `\\b${name}\\s*:\\s*\\{([^{}]*)\\}|\\{([^{}]*)\\}\\s*=\\s*${alias}\\b(?!\\??\\.)`,
      'g',
    );
    return [
      ...[...text.matchAll(dotted)].map(([, path = '']) =>
        path
          .replaceAll('?', '')
          .slice(1)
          .replace(/\.length$/, ''),
      ),
      ...[...text.matchAll(unpacked)].flatMap(([, one, other]) =>
        (one ?? other ?? '').split(',').flatMap((field) => /^\s*(\w+)/.exec(field)?.[1] ?? []),
      ),
    ];
  });
  const innermost = [...new Set(fields)].filter(
    (field, _, all) => !all.some((other) => other.startsWith(`${field}.`)),
  );
  return users.length > 0 ? innermost : undefined;
}

/** The states that are entered with this one, and so get the same event. */
function enteredWith(node: AnyStateNode): AnyStateNode[] {
  const inner = node.type === 'parallel' ? Object.values(node.states) : node.initial.target;
  return [node, ...inner.flatMap(enteredWith)];
}

/** The fields that a machine reads of an event. Undefined if it never looks at the event. */
export function fieldsOfEvent(machine: AnyStateMachine, type: string): string[] | undefined {
  const transitions = nodesIn(machine.root)
    .flatMap(transitionsOf)
    .filter(({ eventType }) => eventType === type);
  const entered = transitions.flatMap(({ target = [] }) => target.flatMap(enteredWith));
  const all = [...transitions, ...entered.flatMap((node) => node.always ?? [])];
  const defined = [...all.map(transitionId), ...entered.map(({ id }) => id)]
    .flatMap((id) => referencesIn(machine, id))
    .filter(({ kind }) => kind !== 'actors')
    .map((reference) => implementationOf(machine, reference));
  const inPlace = [
    ...all.flatMap(({ guard, actions }) => [guard, actions]),
    ...entered.flatMap(({ config }) => [
      config.entry,
      ...[config.invoke ?? []].flat().map(({ input }) => input),
    ]),
  ];
  const texts = [...defined, ...inPlace].flatMap((each) => textsIn(each));
  return fieldsRead(texts, 'event')?.filter((field) => field !== 'type');
}

/** The fields that a machine's first context reads of its input. Undefined if it takes none. */
export function fieldsOfInput({ config, implementations }: AnyStateMachine): string[] | undefined {
  const text = typeof config.context === 'function' ? String(config.context) : '';
  const fields = fieldsRead([text], 'input');
  // Where the input becomes the context, its fields are those that the guards and actions read of that.
  const isContext =
    fields?.length === 0 && /=>\s*input\s*$|\.\.\.input\b|return input\b/.test(text);
  const { guards, actions, delays } = implementations;
  return isContext ? (fieldsRead(textsIn([guards, actions, delays]), 'context') ?? []) : fields;
}
