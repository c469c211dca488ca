import { download } from '../ui/download';
import { notify } from './notices';

/** One thing that the device remembers, as JSON in `localStorage`. No method throws. */
export interface Slot<Value> {
  read(): Value | undefined;
  write(value: Value): void;
  /** Whether another tab has written here since this one last read or wrote. */
  isChangedElsewhere(): boolean;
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

function reportFailure(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  const cause = isFull ? "This browser's storage is full" : 'This browser is blocking storage';
  notify({ text: `${cause}. You can play on, but new moves and settings will not be saved.` });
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

export function createSlot<Value>({ key, name, parse }: SlotOptions<Value>): Slot<Value> {
  const fullKey = `statecade.${key}`;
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
      if (mayOverwrite) {
        attempt((storage) => storage.setItem(fullKey, JSON.stringify(value)));
        lastSeen = storedText();
      }
    },
  };
}
