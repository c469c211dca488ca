import RotateCw from 'lucide-solid/icons/rotate-cw';
import { createMemo, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { boardOf, draftFrom, scenarioOf } from '../../../machines/islands';
import type { Drawing, Listing, MapDraft } from '../../../machines/islands';
import type { Problem } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { ProblemList } from '../../ui/ProblemList';
import dialog from '../play/dialogs/PlayDialog.module.css';
import { MiniMap } from '../setup/MiniMap';
import miniMap from '../setup/MiniMap.module.css';
import styles from './StartDialog.module.css';

export interface StartDialogProps {
  readonly listings: readonly Listing[];
  /** Why the shipped scenarios are not listed. */
  readonly problem: Problem | null;
  readonly otherDrafts: readonly MapDraft[];
  readonly onStart: (draft: MapDraft) => void;
  readonly onRetry: () => void;
  readonly onClose: () => void;
}

function thumbnailOf(drawing: Drawing): JSX.Element {
  const { scenario } = drawing;
  return scenario.land.length + scenario.fog.length > 0 ? (
    <MiniMap board={{ scenario, tiles: [...boardOf(drawing).tiles] }} />
  ) : (
    <span class={miniMap.map} />
  );
}

/** A scenario of the user's own is edited in place, unless its copy is chosen. */
function startsOf({ name, scenario, storedAs }: Listing): { name: string; draft: MapDraft }[] {
  if (!scenario) {
    return [];
  }
  const own = { name, draft: draftFrom(scenario, storedAs) };
  return storedAs
    ? [own, { name: `A copy of ${scenario.name}`, draft: draftFrom(scenario) }]
    : [own];
}

export function StartDialog(props: StartDialogProps): JSX.Element {
  const blank = { name: 'Blank sea', draft: draftFrom() };
  const starts = createMemo(() => [
    blank,
    ...props.otherDrafts.map((draft) => ({
      name: `${scenarioOf(draft.drawing).name} (unsaved draft)`,
      draft,
    })),
    ...props.listings.flatMap(startsOf),
  ]);
  return (
    <Dialog
      title="Start a map from"
      class={`${dialog.parchment} ${styles.dialog}`}
      onClose={props.onClose}
    >
      <div class={styles.starts}>
        <For each={starts()}>
          {({ name, draft }) => (
            <Button onClick={() => props.onStart(draft)}>
              {thumbnailOf(draft.drawing)}
              {name}
            </Button>
          )}
        </For>
      </div>
      <Show when={props.problem}>
        {(problem) => (
          <>
            <ProblemList problem={problem()} />
            <Button icon={RotateCw} onClick={props.onRetry}>
              Retry
            </Button>
          </>
        )}
      </Show>
    </Dialog>
  );
}
