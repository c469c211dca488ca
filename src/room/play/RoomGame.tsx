import Play from 'lucide-solid/icons/play';
import { createMemo, ErrorBoundary, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { problemOf } from '../../../machines/kit';
import type { View } from '../../../machines/kit';
import type { DeviceState } from '../../../machines/room';
import type { GamePage } from '../../app/routing/games';
import SummaryDialog from '../../app/desk/SummaryDialog';
import { useDialog } from '../../app/hosting/dialog';
import stage from '../../app/hosting/GameStage.module.css';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { ProblemPanel } from '../../ui/ProblemPanel';
import type { Visit } from '../visit/visit';
import { createRoomScreen } from './source';

export interface RoomGameProps {
  readonly visit: Visit;
  readonly state: DeviceState;
  readonly title: string;
  readonly gameNumber: number;
  /** The game's first view. */
  readonly view: View;
  readonly module: GamePage['module'];
}

/** One game of a room, on the same screen that shows it on one device. */
export function RoomGame(props: RoomGameProps): JSX.Element {
  const { visit, module, gameNumber, view } = untrack(() => ({ ...props }));
  const summary = useDialog('Summary');
  const state = createMemo(() => props.state);
  // eslint-disable-next-line solid/reactivity -- the screen tracks it
  const screen = createRoomScreen(
    visit,
    state,
    { gameNumber, view },
    module.defaultChoice(),
    summary.open,
  );
  const isPaused = (): boolean => props.state.room.phase === 'paused';

  return (
    <div class={stage.stage}>
      <div class={stage.screen} inert={isPaused()}>
        <ErrorBoundary
          fallback={(error, retry) => (
            <ProblemPanel
              title="This screen has stopped"
              problem={problemOf(error)}
              onRetry={retry}
            />
          )}
        >
          <module.Screen {...screen} />
        </ErrorBoundary>
      </div>
      <Show when={summary.isOpen() && props.state.table?.desk}>
        {(desk) => <SummaryDialog title={props.title} view={desk()} onClose={summary.close} />}
      </Show>
      <Show when={isPaused()}>
        <Dialog title="Paused" isPartOfPlay>
          <p>The host has paused the game. The clocks and the bots are waiting.</p>
          <Show when={props.state.you === props.state.room.host}>
            <Button
              look="primary"
              icon={Play}
              autofocus
              onClick={() => void visit.device.ask({ type: 'RESUME' })}
            >
              Resume
            </Button>
          </Show>
        </Dialog>
      </Show>
    </div>
  );
}
