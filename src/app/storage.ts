import { download } from '../ui/download';
import { notify } from './notices';

/** One thing that the device remembers, as JSON in `localStorage`. No method throws. */
export interface Slot<Value> {
  read(): Value | undefined;
  write(value: Value): void;
  /** Whether another tab has written here since this one last read or wrote, in a way that matters. */
  isChangedElsewhere(matters?: (theirs: string, ours: string) => boolean): boolean;
  /** Keeps what is stored under another key, and offers it for download. */
  setAside(cause: unknown): void;
}

export interface SlotOptions<Value> {
  /** Stored as `statecade.<key>`. */
  readonly key: string;
  /** What it is to a player: "saved game". */
  readonly name: string;
  /** Checks stored JSON, its format version included, and throws if it cannot be used. */
  readonly parse: (stored: unknown) => Value;
}

const PREFIX = 'statecade.';

function reportFailure(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  const effect = 'You can play on, but new moves and settings will not be saved.';
  notify({
    text: isFull
      ? `This browser's storage is full. All that was saved before is safe. ${effect} Under Records you can download this game, or delete old ones.`
      : `This browser is blocking storage. ${effect}`,
  });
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

/** The key and the text of everything in a slot, or set aside from one. */
export function listStored(): [key: string, text: string][] {
  return (attempt((storage) => Object.entries<string>(storage)) ?? [])
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([key, text]) => [key.slice(PREFIX.length), text]);
}

export function removeStored(key: string): void {
  attempt((storage) => storage.removeItem(PREFIX + key));
}

export function createSlot<Value>({ key, name, parse }: SlotOptions<Value>): Slot<Value> {
  const fullKey = PREFIX + key;
  let mayOverwrite = true;
  let lastSeen: string | null | undefined;
  const storedText = (): string | null | undefined =>
    attempt((storage) => storage.getItem(fullKey));

  function setAside(cause: unknown): void {
    const text = storedText();
    if (typeof text !== 'string') {
      return;
    }
    mayOverwrite = attempt((storage) => moveToFreeKey(storage, fullKey, text)) ?? false;
    const reason = cause instanceof Error ? cause.message.split('\n')[0] : String(cause);
    notify({
      text: `Your ${name} could not be read, and has been set aside (${reason}).`,
      action: { label: 'Download it', run: () => download(`${fullKey}.json`, text) },
    });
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
      if (mayOverwrite) {
        attempt((storage) => storage.setItem(fullKey, JSON.stringify(value)));
        lastSeen = storedText();
      }
    },
  };
}
