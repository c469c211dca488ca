/* Finds where a part of a machine is written, by following its keys through the source. */
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import type { Reference } from './parts';
import { declarationOf, findAll, keyOf, propertiesOf, textOf, valueOf } from './syntax';
import type { SourceFile, Spot } from './syntax';

const NAMES = ['VariableName', 'PropertyDefinition'];

/** The declaration that a name stands for. Anything else stands for itself. */
function followed(spot: Spot, files: readonly SourceFile[]): Spot {
  const isName = NAMES.includes(spot.node.name);
  return (isName && declarationOf(textOf(spot), [spot.file, ...files])) || spot;
}

/** A property of the object that is written, or named, at a spot. It may have been spread into it. */
function propertyAt(
  spot: Spot,
  key: string,
  files: readonly SourceFile[],
  depth = 0,
): Spot | undefined {
  const { file, node } = followed(spot, files);
  const [object] = findAll(file, 'ObjectExpression', node);
  const properties = object && depth < 4 ? propertiesOf(object) : [];
  return (
    properties.find((each) => keyOf(each) === key) ??
    properties
      .filter((each) => keyOf(each) === '...')
      .map((spread) => propertyAt(valueOf(spread), key, files, depth + 1))
      .find(Boolean)
  );
}

/** The object that is most like the machine's config: by its id, and else by its states. */
function findMachine(machine: AnyStateMachine, files: readonly SourceFile[]): Spot | undefined {
  const { id, states = {} } = machine.config;
  const keys = Object.keys(states);
  function likeness(object: Spot): number {
    const own = propertiesOf(object);
    const [ownId, ownStates] = ['id', 'states'].map((key) =>
      own.find((each) => keyOf(each) === key),
    );
    const isArgument = /createMachine\s*(<.*>)?\($/s.test(
      object.file.text.slice(Math.max(0, object.node.from - 200), object.node.from).trimEnd(),
    );
    const hasId = ownId !== undefined && textOf(valueOf(ownId)).slice(1, -1) === id;
    const shared = ownStates
      ? keys.filter((key) => propertyAt(valueOf(ownStates), key, files))
      : [];
    return isArgument || ownStates ? Number(isArgument) + 2 * shared.length + (hasId ? 100 : 0) : 0;
  }
  const named = files.filter(
    ({ text }) => id !== undefined && ["'", '"'].some((quote) => text.includes(quote + id + quote)),
  );
  const [best] = (named.length > 0 ? named : files)
    .filter(({ text }) => /createMachine|states/.test(text))
    .flatMap((file) => findAll(file, 'ObjectExpression'))
    .map((object) => ({ object, score: likeness(object) }))
    .sort((one, other) => other.score - one.score);
  return best?.score ? best.object : undefined;
}

/** The machine's own file first, then those that it imports, and then its neighbours. */
function nearestFirst(home: SourceFile, files: readonly SourceFile[]): SourceFile[] {
  function nearness({ path }: SourceFile): number {
    const folders = path.split('/');
    const shared = home.path.split('/').findIndex((folder, depth) => folder !== folders[depth]);
    const name = folders.at(-1)?.replace(/\.\w+$/, '');
    const isImported = ["'", '"', '.'].some((end) => home.text.includes(`/${name}${end}`));
    return shared < 0 ? Infinity : shared + (isImported ? 0.5 : 0);
  }
  return files.toSorted((one, other) => nearness(other) - nearness(one));
}

function keysOf(node: AnyStateNode, transition?: AnyTransitionDefinition): string[] {
  const state = node.path.flatMap((key) => ['states', key]);
  if (!transition) {
    return state;
  }
  const { eventType } = transition;
  const { delay } = Object(transition);
  const ending = /^xstate\.(?:(done|error)\.actor|(snapshot))\./.exec(eventType);
  if (ending && !node.config.on?.[eventType]) {
    const key = { done: 'onDone', error: 'onError' }[ending[1] ?? ''] ?? 'onSnapshot';
    return [...state, 'invoke', ...(node.invoke.length > 1 ? [] : [key])];
  }
  if (eventType === '' || eventType === `xstate.done.state.${node.id}`) {
    return [...state, eventType === '' ? 'always' : 'onDone'];
  }
  return [...state, ...(delay === undefined ? ['on', eventType] : ['after', String(delay)])];
}

function findDefinition({ kind, name }: Reference, files: readonly SourceFile[]): Spot | undefined {
  for (const file of files.filter(({ text }) => text.includes(name))) {
    const namesakes = findAll(file, 'Property').filter((each) => keyOf(each) === name);
    const under = ({ node }: Spot): string | undefined =>
      node.parent?.parent ? keyOf({ file, node: node.parent.parent }) : undefined;
    // A table of guards may be written apart, under any name. A state of the same name is no such table.
    const property =
      namesakes.find((each) => under(each) === kind) ??
      namesakes.find(
        (each) => under(each) === undefined && each.node.parent?.parent?.name !== 'ArgList',
      );
    if (property) {
      const declaration = followed(valueOf(property), files);
      return declaration.node.name.endsWith('Declaration') ? declaration : property;
    }
  }
  return declarationOf(name, files);
}

/** Where a reference is defined, or else where the state or transition is written, as near as can be told. */
export function findSource(
  files: readonly SourceFile[],
  { node, transition }: { node: AnyStateNode; transition?: AnyTransitionDefinition },
  reference?: Reference,
): Spot | undefined {
  const root = findMachine(node.machine, files);
  if (!root) {
    return undefined;
  }
  const near = nearestFirst(root.file, files);
  if (reference) {
    return findDefinition(reference, near);
  }
  let spot = root;
  for (const key of keysOf(node, transition)) {
    const property = propertyAt(spot === root ? root : valueOf(spot), key, near);
    if (!property) {
      break;
    }
    spot = property;
  }
  const declaration = followed(valueOf(spot), near);
  return spot !== root && declaration.node.name.endsWith('Declaration') ? declaration : spot;
}
