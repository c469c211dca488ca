import Play from 'lucide-solid/icons/play';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { MemberView } from '../../machines/room';
import { GAMES } from '../app/routing/games';
import { Button } from '../ui/Button';
import { Toggle } from '../ui/Toggle';
import { Invitation } from './invite/Invitation';
import { HostControls } from './people/HostControls';
import { People } from './people/People';
import type { PeopleProps } from './people/People';
import styles from './room.module.css';

export interface GatheringProps extends PeopleProps {
  readonly code: string;
  readonly link: string;
}

/** A room before its game: the way in, the seats, and the host's Start. */
export function Gathering(props: GatheringProps): JSX.Element {
  const entry = (): (typeof GAMES)[number] | undefined =>
    GAMES.find(({ id }) => id === props.state.room.game);
  const member = (id: number): MemberView | undefined =>
    props.state.room.members.find((each) => each.id === id);
  const isHost = (): boolean => props.state.you === props.state.room.host;
  const isScreen = (): boolean => member(props.state.you)?.isScreen ?? false;

  return (
    <div
      class={styles.hall}
      style={{ '--cover': `url("${entry()?.cover}")` }}
      data-state="gathering"
    >
      <div class={styles.gathering} data-is-guest={!isHost() && !isScreen()}>
        <div class={styles.door}>
          <Invitation code={props.code} link={props.link} isLocked={props.state.room.isLocked} />
        </div>
        <div class={styles.table}>
          <div class={styles.heading}>
            <h2>Take your seats</h2>
            <Show
              when={isHost()}
              fallback={
                <p role="status">
                  Waiting for <bdi>{member(props.state.room.host)?.name}</bdi> to start.
                </p>
              }
            >
              <Button look="primary" icon={Play} onClick={() => props.onCommand({ type: 'START' })}>
                Start the game
              </Button>
            </Show>
          </div>
          <People state={props.state} onCommand={props.onCommand} />
          <div class={styles.fields}>
            <Show when={isHost()}>
              <HostControls room={props.state.room} onCommand={props.onCommand} />
            </Show>
            <Toggle
              label="This is the shared screen"
              isOn={isScreen()}
              onChange={(isOn) =>
                props.onCommand({ type: 'SET_SCREEN', member: props.state.you, isScreen: isOn })
              }
            />
          </div>
        </div>
      </div>
    </div>
  );
}
