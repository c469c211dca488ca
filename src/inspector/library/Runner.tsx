import RotateCcw from 'lucide-solid/icons/rotate-ccw';
import { createEffect, createSignal, For, Match, Show, Switch, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { fromPromise } from 'xstate';
import { actorTarget, fieldsOfInput, runnerMachine, valueAt } from '../../../machines/inspector';
import type { ActorTarget, Field } from '../../../machines/inspector';
import { messageOf } from '../../../machines/kit';
import { useFlow } from '../../app/hosting/flows';
import { Button } from '../../ui/Button';
import { Loading } from '../../ui/Loading';
import { ProblemPanel } from '../../ui/ProblemPanel';
import { Toggle } from '../../ui/Toggle';
import { Inspector } from '../Inspector';
import { FieldsForm } from '../send/FieldsForm';
import styles from './Library.module.css';
import { openModule } from './own-module';
import type { Bundle, OwnModule } from './own-module';

export interface RunnerProps {
  readonly load: () => Promise<Bundle>;
  /** Why the file, as it was last saved, cannot be bundled. */
  readonly problem?: string;
}

/** The input outlives the reload that follows each save. */
const keyOf = ({ file, name }: OwnModule): string => `statecade.input.${file}.${name}`;

export function Runner(props: RunnerProps): JSX.Element {
  const [own, setOwn] = createSignal<OwnModule>();
  const [running, setRunning] = createSignal<{ target: ActorTarget; stop(): void }>();
  const [holding, setHolding] = createSignal<Readonly<Record<string, boolean>>>({});

  async function loadModule(): Promise<{ needsInput: boolean; input?: unknown }> {
    // eslint-disable-next-line solid/reactivity -- the guards are run where the inspector tracks them
    const loaded = openModule(await props.load(), (guard) => holding()[guard] ?? false);
    setOwn(loaded);
    document.title = `${loaded.file} · Inspector`;
    const kept = sessionStorage.getItem(keyOf(loaded));
    return {
      needsInput: kept === null && fieldsOfInput(loaded.machine) !== undefined,
      ...JSON.parse(kept ?? '{}'),
    };
  }

  function startActor(loaded: OwnModule, input: unknown): void {
    const actor = loaded.createActor(input);
    try {
      if (actor.getSnapshot().status === 'error') {
        throw actor.getSnapshot().error;
      }
      const target = actorTarget(actor, { now: () => Date.now(), name: loaded.name });
      setRunning({
        target,
        stop() {
          target.stop();
          actor.send({ type: 'xstate.stop' });
        },
      });
      actor.start();
    } catch (error) {
      send({ type: 'COULD_NOT_START', problem: messageOf(error) });
    }
  }

  const { snapshot, send } = useFlow(
    runnerMachine.provide({
      actors: { loadModule: fromPromise(loadModule) },
      actions: {
        startActor({ context }) {
          const loaded = untrack(own);
          // XState takes an actor that starts inside another's action for a mistake.
          queueMicrotask(() => loaded && startActor(loaded, context.input));
        },
        stopActor() {
          const last = untrack(running);
          setRunning(undefined);
          last?.stop();
        },
      },
    }),
  );
  createEffect(() => props.problem && send({ type: 'FILE_BROKE', problem: props.problem }));

  const missing = (kind: string): string[] => [
    ...new Set(
      own()
        ?.missing.filter((each) => each.kind === kind)
        .map(({ name }) => name),
    ),
  ];

  function askForInput(loaded: OwnModule): JSX.Element {
    const { input } = untrack(snapshot).context;
    const read = fieldsOfInput(loaded.machine) ?? [];
    const others = Object.keys(Object(input)).filter(
      (key) => !read.some((path) => path.split('.')[0] === key),
    );
    const fields = [...read, ...(typeof input === 'object' ? others : [])].map((name): Field => ({
      name,
      choices: [valueAt(input, name)],
    }));
    function start(value: unknown): void {
      sessionStorage.setItem(keyOf(loaded), JSON.stringify({ input: value }));
      send({ type: 'START', input: value });
    }
    return (
      <section class={styles.asking}>
        <h2>The input for {loaded.machine.config.id ?? loaded.name}</h2>
        <Show
          when={snapshot().context.problem}
          fallback={<p>Its first context is made from this.</p>}
        >
          <p role="alert">It could not start: {snapshot().context.problem}</p>
        </Show>
        <Show
          when={read.length > 0}
          fallback={
            <FieldsForm
              label="Input"
              fields={[{ name: 'input', choices: [input] }]}
              base={{}}
              submitLabel="Start"
              onSubmit={(whole) => start(valueAt(whole, 'input'))}
            />
          }
        >
          <FieldsForm
            label="Input"
            fields={fields}
            base={{}}
            submitLabel="Start"
            onSubmit={start}
          />
        </Show>
      </section>
    );
  }

  return (
    <div class={styles.page}>
      <header class={styles.bar}>
        <h1>{own()?.file ?? 'Inspector'}</h1>
        <Show when={missing('actors').length > 0}>
          <p>
            Actors that the file lacks wait for a click on done or error:{' '}
            {missing('actors').join(', ')}.
          </p>
        </Show>
        <Show when={missing('delays').length > 0}>
          <p>Delays that it lacks take a second: {missing('delays').join(', ')}.</p>
        </Show>
        <Show when={missing('guards').length > 0}>
          <p>Guards that it lacks:</p>
          <For each={missing('guards')}>
            {(guard) => (
              <Toggle
                label={guard}
                isOn={holding()[guard] ?? false}
                onChange={(isOn) => setHolding({ ...holding(), [guard]: isOn })}
              />
            )}
          </For>
        </Show>
        <Show when={snapshot().matches('running')}>
          <Button onClick={() => send({ type: 'CHANGE_INPUT' })}>Input…</Button>
          <Button icon={RotateCcw} onClick={() => send({ type: 'RESTART' })}>
            Restart
          </Button>
        </Show>
      </header>
      <main>
        <Switch fallback={<Loading label="Loading…" />}>
          <Match when={snapshot().matches('failed')}>
            <ProblemPanel
              title="This file cannot be run"
              problem={{ file: null, causes: snapshot().context.problem?.split('\n') ?? [] }}
              onRetry={() => location.reload()}
            />
          </Match>
          <Match when={snapshot().matches('asking') && own()} keyed>
            {askForInput}
          </Match>
          <Match when={running()} keyed>
            {({ target }) => (
              <Inspector
                target={target}
                subject={target.catalogue.root.id}
                loadSources={() => Promise.resolve(own()?.sources ?? [])}
                onRestart={() => send({ type: 'RESTART' })}
              />
            )}
          </Match>
        </Switch>
      </main>
    </div>
  );
}
