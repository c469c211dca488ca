import { hasUnsavedWork, readMapDraft } from '../../../machines/islands';
import type { MapDraft } from '../../../machines/islands';
import { collection } from '../../app/storage/collection';
import { keepDrafts } from '../../app/storage/draft-keeper';
import { createFailureReporter, reportFailure } from '../../app/storage/failure';

/** Unsaved work that another tab left, when two tabs went on from one draft. */
export interface OtherDraft {
  readonly id: string;
  readonly draft: MapDraft;
}

export interface DraftStore {
  /** The newest that can be read. What is kept from then on takes its place. */
  find(): Promise<MapDraft | null>;
  keep(draft: MapDraft): void;
  others(): readonly OtherDraft[];
}

const drafts = collection<unknown>('mapDrafts');

/** What the browser would not store. It at least outlives the closing of the editor. */
let unstored: MapDraft | undefined;

export function createDraftStore(): DraftStore {
  const reporter = createFailureReporter();
  let keeper = keepDrafts(drafts);
  let others: OtherDraft[] = [];

  return {
    others: () => others,
    async find() {
      const items = (await drafts.readAll().catch(reportFailure)) ?? [];
      const readable = items.flatMap((item) => {
        const draft = readMapDraft(item.value);
        return draft ? [{ ...item, draft }] : [];
      });
      const newest = readable.pop();
      keeper = keepDrafts(drafts, newest);
      others = readable.filter(({ draft }) => hasUnsavedWork(draft));
      return unstored ?? newest?.draft ?? null;
    },
    keep(draft) {
      // One that has been taken up is then stored as this editor's own, and need not be twice.
      const taken = others.find((other) => other.draft.drawing === draft.drawing);
      others = others.filter((other) => other !== taken);
      unstored = draft;
      keeper
        .keep(draft)
        .then(() => {
          reporter.succeeded();
          unstored = unstored === draft ? undefined : unstored;
          return taken && drafts.remove(taken.id);
        })
        .catch(reporter.failed);
    },
  };
}
