import { Show, Suspense } from 'solid-js';
import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { isInProgress } from '../../../machines/kit';
import type { GameTypes, MatchRecord } from '../../../machines/kit';
import type { watchingMachine } from '../../../machines/shell';
import { Loading } from '../../ui/Loading';
import type { Flow } from '../hosting/flows';
import type { GameModule } from '../hosting/game-module';
import stage from '../hosting/GameStage.module.css';
import type { Lobby } from '../hosting/lobby';
import Replay from './Replay';

export interface WatchedProps<Types extends GameTypes, Choice> {
  readonly module: Pick<GameModule<Types, Choice, unknown>, 'game' | 'Screen' | 'Review'>;
  readonly record: MatchRecord;
  readonly watching: Flow<typeof watchingMachine>;
  readonly lobby: Pick<Lobby<Types, Choice>, 'match' | 'isKept'>;
  readonly onPlayOn: (record: MatchRecord) => void;
  readonly onClose: () => void;
}

/** A record in the match's place on the screen: its replay, or its review. */
export default function Watched<Types extends GameTypes, Choice>(
  props: WatchedProps<Types, Choice>,
): JSX.Element {
  const whyNotPlayOn = (): string | undefined =>
    isInProgress(props.lobby.match()) && !props.lobby.isKept()
      ? 'This browser has not saved the game in progress, which would be lost.'
      : undefined;

  function review(): void {
    const { cameFrom } = props.watching.snapshot().context;
    props.watching.send({ type: 'REVIEW', record: props.record, cameFrom });
  }

  return (
    <Show
      when={props.watching.snapshot().matches('reviewing')}
      fallback={
        <Replay
          module={props.module}
          record={props.record}
          onReview={props.module.Review && review}
          onClose={props.onClose}
        />
      }
    >
      <div class={stage.stage} data-motion="reduced">
        <div class={stage.screen}>
          <Suspense fallback={<Loading label="Loading…" />}>
            <Dynamic
              component={props.module.Review}
              record={props.record}
              whyNotPlayOn={whyNotPlayOn()}
              onPlayOn={props.onPlayOn}
              onClose={props.onClose}
            />
          </Suspense>
        </div>
      </div>
    </Show>
  );
}
