import { download } from '../../ui/download';
import { notify, withdrawNotice } from '../messages/notices';

/** One thing that the device remembers, as JSON in `localStorage`. No method throws. */
export interface LocalStore<Value> {
  read(): Value | undefined;
  write(value: Value): void;
  /** Whether another tab has written here since this one last read or wrote, in a way that matters. */
  isChangedElsewhere(matters?: (theirs: string, ours: string) => boolean): boolean;
  /** Keeps what is stored under another key, and offers it for download. */
  setAside(cause: unknown): void;
}

export interface LocalStoreOptions<Value> {
  /** Stored as `statecade.<key>`. */
  readonly key: string;
  /** What it is to a player: "saved game". */
  readonly name: string;
  /** Checks stored JSON, its format version included, and throws if it cannot be used. */
  readonly parse: (stored: unknown) => Value;
}

const PREFIX = 'statecade.';

const NOT_SAVED = 'You can play on, but new moves and settings will not be saved.';
const FULL = `This browser's storage is full. All that was saved before is safe. ${NOT_SAVED} Under Records you can download this game, or delete old ones.`;

function reportFailure(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  notify({ text: isFull ? FULL : `This browser is blocking storage. ${NOT_SAVED}` });
}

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

export function removeStored(key: string): void {
  attempt((storage) => storage.removeItem(PREFIX + key));
}

export function createLocalStore<Value>({
  key,
  name,
  parse,
}: LocalStoreOptions<Value>): LocalStore<Value> {
  const fullKey = PREFIX + key;
  /** Unreadable text that there was no room to set aside. It is never written over. */
  let stuck: string | undefined;
  let hasFailed = false;
  let lastSeen: string | null | undefined;
  const storedText = (): string | null | undefined =>
    attempt((storage) => storage.getItem(fullKey));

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

  /** The notice goes when saving works again, and comes back each time that it stops. */
  function noteOutcome(isFailure: boolean): void {
    if (isFailure !== hasFailed) {
      withdrawNotice(FULL);
    }
    hasFailed = isFailure;
  }

  return {
    setAside,
    isChangedElsewhere(matters = () => true) {
      const stored = storedText();
      return stored !== lastSeen && matters(stored ?? '', lastSeen ?? '');
    },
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
        noteOutcome(false);
      } catch (error) {
        noteOutcome(true);
        reportFailure(error);
      }
      lastSeen = storedText();
    },
  };
}
