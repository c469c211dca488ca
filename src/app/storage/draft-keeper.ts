import type { Collection } from './collection';
import type { Item } from './database';
import { beginEdits, nextEdit } from './edits';

/** Keeps one editor's unsaved work on the device, as it changes. */
export interface DraftKeeper<Value> {
  keep(value: Value): Promise<void>;
  /** For when the work is saved, or thrown away. */
  discard(): Promise<void>;
}

/** Two tabs that go on from one draft each end with a draft of their own. */
export function keepDrafts<Value>(
  drafts: Collection<Value>,
  resumed?: Pick<Item, 'id' | 'revision'>,
): DraftKeeper<Value> {
  let edit = beginEdits(resumed?.id, resumed?.revision);
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn(task: () => Promise<unknown>): Promise<void> {
    const done = queue.then(task);
    queue = done.catch(() => undefined);
    return done.then(() => undefined);
  }

  return {
    keep(value) {
      const own = (edit = nextEdit(edit));
      // Of the changes that are waiting, only the last needs to be written.
      return inTurn(async () => own === edit && drafts.write(own, value));
    },
    discard() {
      const last = edit;
      edit = beginEdits();
      return inTurn(() => drafts.removeOwn(last));
    },
  };
}
