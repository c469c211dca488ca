import RotateCw from 'lucide-solid/icons/rotate-cw';
import Share from 'lucide-solid/icons/share-2';
import Trash from 'lucide-solid/icons/trash';
import { createMemo, Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { LAYOUTS, whyNotLayout } from '../../../machines/islands';
import type { Layout, PublicSetup } from '../../../machines/islands';
import { useDialog } from '../../app/hosting/dialog';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { FileButton } from '../../ui/FileButton';
import { onNeed } from '../../ui/on-need';
import { ProblemList } from '../../ui/ProblemList';
import type { ScenarioList } from '../content/scenario-list';
import { DrawMapButton } from '../editor/DrawMapButton';
import { Panel } from '../play/panels/Panel';
import { choiceOf } from './choice';
import type { Choice } from './choice';
import { playersText } from './scenario-facts';
import styles from './ScenarioPanel.module.css';
import { ScenarioSelect } from './ScenarioSelect';

const ShareDialog = onNeed(() => import('../../app/share/ShareDialog'));

export interface ScenarioPanelProps {
  readonly setup: PublicSetup;
  readonly scenarios: ScenarioList;
  /** Why no board can be dealt now. */
  readonly whyNot?: string;
  readonly onNewGame: (choice: Choice) => void;
  readonly onRefused: (reason: string) => void;
}

const LAYOUT_LABELS: Record<Layout, string> = { fixed: 'Fixed', shuffled: 'Shuffled' };

export function ScenarioPanel(props: ScenarioPanelProps): JSX.Element {
  const current = createMemo(() => props.scenarios.current);
  const removal = useDialog('Remove a scenario');
  const sharing = useDialog('Share a scenario');

  function choose(changes: Partial<Choice>): void {
    if (props.whyNot === undefined) {
      props.onNewGame({ ...choiceOf(props.setup), ...changes });
    } else {
      props.onRefused(props.whyNot);
    }
  }

  function downloadScenario(): void {
    const { scenario } = props.setup;
    download(`${scenario.id}.json`, JSON.stringify(scenario, null, 2));
  }

  return (
    <Panel title="Scenario" material="parchment" class={styles.panel}>
      <ScenarioSelect
        scenarios={props.scenarios}
        whyNot={props.whyNot}
        onChoose={choose}
        onRefused={props.onRefused}
      />
      <Show when={current().storedAs}>
        <Button
          look="quiet"
          icon={Trash}
          whyNot={props.whyNot}
          onRefused={props.onRefused}
          onClick={removal.open}
        >
          Remove from the list
        </Button>
      </Show>
      <Show when={props.scenarios.problem}>
        {(problem) => (
          <>
            <ProblemList problem={problem()} />
            <Button icon={RotateCw} onClick={props.scenarios.retry}>
              Retry
            </Button>
          </>
        )}
      </Show>
      <ul class={styles.facts}>
        <li>
          <b>{playersText(props.setup.scenario)}</b> players
        </li>
        <li>
          <b>{props.setup.scenario.targetScore}</b> points to win
        </li>
        <li>
          <b>{props.setup.scenario.ships ? 'With' : 'No'}</b> ships
        </li>
      </ul>
      <div class={styles.layouts} role="group" aria-label="Layout">
        <Index each={LAYOUTS}>
          {(layout) => (
            <Button
              aria-pressed={props.setup.layout === layout()}
              whyNot={props.whyNot ?? whyNotLayout(props.setup.scenario, layout())}
              onRefused={props.onRefused}
              onClick={() => props.setup.layout !== layout() && choose({ layout: layout() })}
            >
              {LAYOUT_LABELS[layout()]}
            </Button>
          )}
        </Index>
      </div>
      <div class={styles.actions}>
        <Button
          icon={RotateCw}
          whyNot={props.whyNot}
          onRefused={props.onRefused}
          onClick={() => choose({})}
        >
          New board
        </Button>
        <FileButton
          label="Open file"
          accept=".json,application/json"
          whyNot={props.whyNot}
          onRefused={props.onRefused}
          onFiles={([file]) => choose({ source: { file }, layout: 'fixed', world: undefined })}
        />
        <DrawMapButton whyNot={props.whyNot} onRefused={props.onRefused} />
        <Button icon={Share} onClick={sharing.open}>
          Share
        </Button>
      </div>
      <Show when={sharing.isOpen()}>
        <ShareDialog
          game="islands"
          name={props.setup.scenario.name}
          content={props.setup.scenario}
          onDownload={downloadScenario}
          onClose={sharing.close}
        />
      </Show>
      <Show when={removal.isOpen()}>
        <ConfirmDialog
          title={`Remove “${props.setup.scenario.name}”?`}
          text="It leaves the list on this device. Your file and your saved games are not touched."
          confirmLabel="Remove"
          onCancel={removal.close}
          onConfirm={() => {
            props.scenarios.remove(current().storedAs ?? '');
            removal.close();
          }}
        />
      </Show>
    </Panel>
  );
}
