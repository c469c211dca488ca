/* Finds the machine in somebody's module. */
import type { AnyStateMachine } from 'xstate';
import { isMachine, nodesIn } from './read-chart';

export const FOR_XSTATE_4 = 'it is written for XState 4, and Statecade needs XState 5';

/** Keys of a config that only XState 4 knew. XState 5 passes over them, and would draw the wrong chart. */
const OLD_KEYS = ['predictableActionArguments', 'preserveActionOrder', 'tsTypes', 'schema'];

/** Beside XState 5, an old key may be a harmless leftover. Old `services` are not: they would be dropped. */
const GIVES_SERVICES = /\bservices\s*:\s*\{/;

export interface ModuleFacts {
  /** Its source, which says in what order it exports. */
  readonly text: string;
  readonly wanted?: string;
  /** Whether it has no XState beside it, and so nothing says which version it was written for. */
  readonly borrowsXState: boolean;
}

function isForXState4({ root, config }: AnyStateMachine): boolean {
  const invokesFunction = nodesIn(root)
    .flatMap((node) => [node.config.invoke ?? []].flat())
    .some(({ src }) => typeof src === 'function');
  return invokesFunction || OLD_KEYS.some((key) => key in config);
}

function inWrittenOrder(exported: object, text: string): [string, unknown][] {
  const placeOf = (name: string): number =>
    new RegExp(`\\bexports?\\b[^;=(]*?\\b${name.replace(/\W/g, '.')}\\b`).exec(text)?.index ??
    text.length;
  const own = Object.entries(exported).sort(([one], [other]) => placeOf(one) - placeOf(other));
  // CommonJS has all of its exports under `default`.
  const { default: common } = Object(exported);
  const isTable = common?.constructor === Object && own.every(([name]) => name === 'default');
  return isTable ? Object.entries(common) : own;
}

function whyNone(entries: readonly [string, unknown][], { text }: ModuleFacts): string {
  const [maker] = entries.filter(
    ([name, value]) => typeof value === 'function' && /machine/i.test(name),
  );
  if (maker) {
    return `it exports no machine; ${maker[0]} is a function, so export what it returns`;
  }
  const names = entries.length > 0 ? `, only ${entries.map(([name]) => name).join(', ')}` : '';
  return `it exports no machine${names}${/createMachine\s*[(<]/.test(text) ? '; export the one that it makes, as in "export const machine = createMachine(…)"' : ''}`;
}

/** The wanted export, or else the first machine, or else the first actor's. Otherwise it throws the cause. */
export function pickMachine(
  exported: object,
  facts: ModuleFacts,
): { name: string; machine: AnyStateMachine } {
  const entries = inWrittenOrder(exported, facts.text);
  const machines = [
    ...entries.flatMap(([name, value]) => (isMachine(value) ? { name, machine: value } : [])),
    ...entries.flatMap(([name, value]) =>
      isMachine(Object(value).logic) ? { name, machine: Object(value).logic } : [],
    ),
  ];
  const picked = machines.find(({ name }) => name === (facts.wanted ?? name));
  if (
    entries.some(([, value]) => Object(value).__xstatenode && !isMachine(value)) ||
    (picked &&
      (facts.borrowsXState || GIVES_SERVICES.test(facts.text)) &&
      isForXState4(picked.machine))
  ) {
    throw new Error(FOR_XSTATE_4);
  }
  if (!picked) {
    const names = machines.map(({ name }) => name).join(', ');
    throw new Error(
      names
        ? `it exports no machine called ${facts.wanted}, only ${names}`
        : whyNone(entries, facts),
    );
  }
  return picked;
}

/** What to call a machine that has no id: its export's name, or for the default export, its file's. */
export function nameOfExport(name: string, file: string): string {
  return name === 'default' ? file.replace(/^.*[/\\]|\.\w+$/g, '') : name;
}
