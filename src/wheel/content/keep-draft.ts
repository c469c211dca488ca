import { createEffect, on, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { messageOf } from '../../../machines/kit';
import type { ListDraft } from '../../../machines/wheel';
import { notify } from '../../app/messages/notices';
import type { Item } from '../../app/storage/database';
import { keepDrafts } from '../../app/storage/draft-keeper';
import { listDrafts } from './store';

const NOT_KEPT = 'This list will be lost when you leave the page, unless you export it.';

export interface KeptDraft {
  /** Says which stored draft the work that follows goes on from, if any. */
  begin(resumed?: Pick<Item, 'id' | 'revision'>): void;
  discard(): Promise<void>;
}

/** Keeps unsaved work on the device as it changes. Leaving the page asks first only while the device lacks some of it. */
export function keepDraft(work: Accessor<ListDraft>): KeptDraft {
  let keeper = keepDrafts(listDrafts);
  let lacking: ListDraft | undefined;
  let hasKept = false;

  function discard(): Promise<void> {
    [lacking, hasKept] = [undefined, false];
    return keeper.discard().catch(() => undefined);
  }

  createEffect(
    on(work, (draft) => {
      if (draft.isChanged) {
        [lacking, hasKept] = [draft, true];
        keeper.keep({ ...draft, lastImport: null }).then(
          () => (lacking = lacking === draft ? undefined : lacking),
          (error: unknown) => notify({ text: `${messageOf(error)} ${NOT_KEPT}` }),
        );
      } else if (hasKept) {
        // What was typed has been rubbed out again.
        void discard();
      }
    }),
  );

  const warnOfLoss = (event: BeforeUnloadEvent): void => lacking && event.preventDefault();
  addEventListener('beforeunload', warnOfLoss);
  onCleanup(() => removeEventListener('beforeunload', warnOfLoss));

  return {
    discard,
    begin(resumed) {
      hasKept = false;
      keeper = keepDrafts(listDrafts, resumed);
    },
  };
}
