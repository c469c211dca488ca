/* `statecade/inspector`. The package's types are made from this file alone. */
import type { AnyActorRef } from 'xstate';
import { actorTarget } from '../../../machines/inspector';

export interface InspectorOptions {
  /** An element for the inspector to fill, which needs a height. Without one, it floats over the page. */
  readonly container?: Element;
  /** Whether a floating inspector starts open. It does by default. */
  readonly open?: boolean;
  /** What to call the machine, if it has no id. */
  readonly name?: string;
  /** The text of your machines' files by path, or functions that fetch it, for the Source panel. */
  readonly sources?: Readonly<Record<string, string | (() => Promise<unknown>)>>;
}

export interface AttachedInspector {
  /** Holds the machines' timers, as the Pause button does. */
  pause(): void;
  resume(): void;
  /** Takes the inspector away, and lets any held timer run again. The actor goes on. */
  detach(): void;
}

/** Shows an actor, and all that it invokes or spawns, in the inspector. It may be running already. */
export function attachInspector(
  actor: AnyActorRef,
  options: InspectorOptions = {},
): AttachedInspector {
  if (typeof document === 'undefined') {
    throw new Error('The inspector needs a page. On a server, leave attachInspector out.');
  }
  // Events are logged from now on, while the panel itself is still being fetched.
  const target = actorTarget(actor, { now: () => Date.now(), name: options.name });
  const { container, open = true, sources = {} } = options;
  let isDetached = false;
  const loadSources = (): Promise<{ path: string; text: string }[]> =>
    Promise.all(
      Object.entries(sources).map(async ([path, text]) => ({
        path,
        text: String(typeof text === 'string' ? text : await text()),
      })),
    );
  const mounted = import('./mount').then(({ mountInspector }) =>
    isDetached
      ? undefined
      : mountInspector({ target, loadSources, container, isOpenAtFirst: open }),
  );
  return {
    pause: target.pause,
    resume: target.resume,
    detach() {
      isDetached = true;
      target.stop();
      void mounted.then((unmount) => unmount?.());
    },
  };
}
