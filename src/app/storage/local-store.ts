import { download } from '../../ui/download';
import { notify } from '../messages/notices';
import { createFailureReporter, reportFailure } from './failure';

/** One small thing that the device remembers, such as the settings, as JSON in `localStorage`. No method throws. */
export interface LocalStore<Value> {
  read(): Value | undefined;
  write(value: Value): void;
  /** Whether another tab has written here since this one last read or wrote. */
  isChangedElsewhere(): boolean;
}

export interface LocalStoreOptions<Value> {
  /** Stored as `statecade.<key>`. */
  readonly key: string;
  /** What it is to a player: "best scores". */
  readonly name: string;
  /** Checks stored JSON, its format version included, and throws if it cannot be used. */
  readonly parse: (stored: unknown) => Value;
}

const PREFIX = 'statecade.';

function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch (error) {
    reportFailure(error);
    return undefined;
  }
}

function moveToFreeKey(storage: Storage, key: string, text: string): true {
  let count = 1;
  while (storage.getItem(`${key}.unreadable-${count}`) !== null) {
    count += 1;
  }
  storage.setItem(`${key}.unreadable-${count}`, text);
  storage.removeItem(key);
  return true;
}

/** The key and the text of everything in a store, or set aside from one. */
export function listStored(): [key: string, text: string][] {
  return (attempt((storage) => Object.entries<string>(storage)) ?? [])
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([key, text]) => [key.slice(PREFIX.length), text]);
}

/** With `text`, it is removed only if it still reads so. */
export function removeStored(key: string, text?: string): void {
  attempt((storage) => {
    if (text === undefined || storage.getItem(PREFIX + key) === text) {
      storage.removeItem(PREFIX + key);
    }
  });
}

export function writeStored(key: string, text: string): void {
  attempt((storage) => storage.setItem(PREFIX + key, text));
}

export const isSetAside = (key: string): boolean => /\.unreadable-\d+$/.test(key);

/** The fields of stored JSON, unchecked. Text that is not JSON has none. */
export function glanceAt(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

export function createLocalStore<Value>({
  key,
  name,
  parse,
}: LocalStoreOptions<Value>): LocalStore<Value> {
  const fullKey = PREFIX + key;
  /** Unreadable text that there was no room to set aside. It is never written over. */
  let stuck: string | undefined;
  const reporter = createFailureReporter();
  let lastSeen: string | null | undefined;
  const storedText = (): string | null | undefined =>
    attempt((storage) => storage.getItem(fullKey));

  /** Keeps what is stored under another key, and offers it for download. */
  function setAside(cause: unknown): void {
    const text = storedText();
    if (typeof text !== 'string') {
      return;
    }
    stuck = attempt((storage) => moveToFreeKey(storage, fullKey, text)) ? undefined : text;
    lastSeen = storedText();
    const reason = cause instanceof Error ? cause.message.split('\n')[0] : String(cause);
    notify({
      text: `Your ${name} could not be read, and is kept for download (${reason}).`,
      action: { label: 'Download it', run: () => download(`${fullKey}.json`, text) },
    });
  }

  return {
    isChangedElsewhere: () => storedText() !== lastSeen,
    read() {
      lastSeen = storedText();
      try {
        return typeof lastSeen === 'string' ? parse(JSON.parse(lastSeen)) : undefined;
      } catch (error) {
        setAside(error);
        return undefined;
      }
    },
    write(value) {
      try {
        if (stuck === storedText() && stuck !== undefined) {
          moveToFreeKey(localStorage, fullKey, stuck);
        }
        localStorage.setItem(fullKey, JSON.stringify(value));
        reporter.succeeded();
      } catch (error) {
        reporter.failed(error);
      }
      lastSeen = storedText();
    },
  };
}
