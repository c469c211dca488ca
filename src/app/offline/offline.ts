import { createEffect, createSignal, onCleanup } from 'solid-js';
import loadingStyles from '../../ui/Loading.module.css';
import { createAddress } from '../routing/address';
import { notify, withdrawNotice } from '../messages/notices';
import type { Notice } from '../messages/notices';

/** What a tab tells the service worker, which answers whether they are of one version. */
export interface Greeting {
  /** Any hashed file of the tab's version. */
  readonly script: string;
  /** What the tab fetched before the worker was there to keep it. */
  readonly fetched: readonly string[];
}

const LOOK_EVERY = 500;

const UPDATE_NOTICE: Notice = {
  text: 'A new version of Statecade is ready.',
  action: { label: 'Update', run: () => location.reload() },
};

function afterFirstScreen(run: () => void): void {
  setTimeout(
    () => (document.querySelector(`.${loadingStyles.loading}`) ? afterFirstScreen(run) : run()),
    LOOK_EVERY,
  );
}

/** Without a network, or where the browser refuses, the app goes on as it is. */
function fetchLatestWorker(): void {
  navigator.serviceWorker
    .register('service-worker.js')
    .then((registration) => registration.update())
    .catch(() => undefined);
}

/**
 * Keeps the app for offline play, and offers a new version on the home page alone.
 * `script` is the entry chunk's address, whose hash changes with any of the app's code.
 */
export function keepForOffline(script: string): void {
  // Plain http has no service workers.
  if (!('serviceWorker' in navigator)) {
    return;
  }
  const workers = navigator.serviceWorker;
  const address = createAddress();
  const [isOutdated, setOutdated] = createSignal(false);

  function greet(fetched: readonly string[], onAnswer?: (isSameVersion: boolean) => void): void {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => onAnswer?.(data);
    workers.controller?.postMessage({ script, fetched } satisfies Greeting, [port2]);
  }

  workers.addEventListener('controllerchange', () =>
    greet(
      performance.getEntriesByType('resource').map(({ name }) => name),
      (isSameVersion) => setOutdated(!isSameVersion),
    ),
  );

  afterFirstScreen(() => {
    // This worker may be older than the page, so its answer says nothing of an update.
    greet([]);
    fetchLatestWorker();
    addEventListener('online', fetchLatestWorker);
    document.addEventListener('visibilitychange', () => document.hidden || fetchLatestWorker());
  });

  createEffect(() => {
    if (isOutdated() && address().path.length === 0) {
      notify(UPDATE_NOTICE);
      onCleanup(() => withdrawNotice(UPDATE_NOTICE.text));
    }
  });
}
