import Download from 'lucide-solid/icons/download';
import { Match, Switch, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { fromPromise } from 'xstate';
import { dealSetup, hexesCutBy, scenariosMachine } from '../../../machines/islands';
import { counted } from '../../../machines/kit';
import { useFlow } from '../../app/hosting/flows';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Dialog } from '../../ui/Dialog';
import { onNeed } from '../../ui/on-need';
import { listScenarios } from '../content/load-scenario';
import type { Choice } from '../setup/choice';
import { NewGameDialog } from '../setup/NewGameDialog';
import type { Editor } from './connect';
import { StartDialog } from './StartDialog';

const ShareDialog = onNeed(() => import('../../app/share/ShareDialog'));

export interface EditorDialogsProps {
  readonly editor: Editor;
  readonly onNewGame: (choice: Choice) => void;
  readonly onInvite?: (choice: Choice) => void;
}

const ignore = (): void => undefined;

/** Whichever dialog the editor's state calls for. */
export function EditorDialogs(props: EditorDialogsProps): JSX.Element {
  const { state, context, drawing, map, otherDrafts, send } = untrack(() => props.editor);
  const cancel = (): void => send({ type: 'CANCEL' });
  const confirm = (): void => send({ type: 'CONFIRM' });
  const exportMap = (): void => send({ type: 'EXPORT' });

  function Starts(): JSX.Element {
    const list = useFlow(
      scenariosMachine.provide({ actors: { listScenarios: fromPromise(listScenarios) } }),
    );
    return (
      <StartDialog
        listings={list.snapshot().context.listings}
        problem={list.snapshot().context.problem}
        otherDrafts={otherDrafts().map(({ draft }) => draft)}
        onStart={(draft) => send({ type: 'START_FROM', draft })}
        onRetry={() => list.send({ type: 'RETRY' })}
        onClose={cancel}
      />
    );
  }

  function Seats(): JSX.Element {
    const scenario = untrack(map);
    // A map that is always shuffled gets another deal each time.
    const { seed } = untrack(context);
    const current = { listedAs: null, name: scenario.name, scenario };
    return (
      <NewGameDialog
        setup={dealSetup(scenario, { seed, layout: 'fixed', listedAs: null })}
        scenarios={{ listings: [current], current, problem: null, retry: ignore, remove: ignore }}
        onNewGame={props.onNewGame}
        onInvite={props.onInvite}
        onClose={cancel}
      />
    );
  }

  return (
    <Switch>
      <Match when={state() === 'choosingStart'}>
        <Starts />
      </Match>
      <Match when={state() === 'confirmingStart'}>
        <ConfirmDialog
          title={`Give up “${map().name}”?`}
          text="It has changes that are not saved, and the new map takes its place as your draft."
          confirmLabel="Start the new map"
          onConfirm={confirm}
          onCancel={cancel}
        />
      </Match>
      <Match when={state() === 'confirmingCut' && context().nextGrid}>
        {(grid) => (
          <ConfirmDialog
            title="Cut off part of the map?"
            text={`The new size has no room for ${counted(hexesCutBy(drawing(), grid()), 'hex', 'hexes')} of land or fog.`}
            confirmLabel="Cut it off"
            onConfirm={confirm}
            onCancel={cancel}
          />
        )}
      </Match>
      <Match when={state() === 'notSaved'}>
        <Dialog
          title="The map was not saved"
          onClose={cancel}
          actions={
            <Button look="primary" icon={Download} autofocus onClick={exportMap}>
              Download a file
            </Button>
          }
        >
          <p>{context().cause} You can still keep the map as a file.</p>
        </Dialog>
      </Match>
      <Match when={state() === 'seating'}>
        <Seats />
      </Match>
      <Match when={state() === 'sharing'}>
        <ShareDialog
          game="islands"
          name={map().name}
          content={map()}
          onDownload={exportMap}
          onClose={cancel}
        />
      </Match>
    </Switch>
  );
}
