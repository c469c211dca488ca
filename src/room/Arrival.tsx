import Monitor from 'lucide-solid/icons/monitor';
import { Match, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { describeRoomRefusal, LIMITS } from '../../machines/room';
import type { RoomRefusal } from '../../machines/room';
import { Button } from '../ui/Button';
import { Card } from './Card';
import { AskForm } from './invite/AskForm';
import styles from './room.module.css';

export interface ArrivalProps {
  readonly code: string;
  readonly step: 'naming' | 'joining' | 'refused';
  readonly refusal: RoomRefusal | null;
  /** The name that this device gave last. */
  readonly name: string;
  readonly onJoin: (name: string, isScreen: boolean) => void;
  readonly onRetry: () => void;
}

/** What a device shows while it is outside a room. */
export function Arrival(props: ArrivalProps): JSX.Element {
  const reason = (): string | null => props.refusal && describeRoomRefusal(props.refusal);
  return (
    <Card title={`Room ${props.code}`}>
      <Switch>
        <Match when={props.step === 'naming'}>
          <AskForm
            label="Your name"
            initial={props.name}
            maxLength={LIMITS.nameLength}
            action="Join"
            problem={props.refusal?.code === 'needsName' ? reason() : null}
            onAnswer={(name) => props.onJoin(name, false)}
          />
          <Button look="quiet" icon={Monitor} onClick={() => props.onJoin('Big screen', true)}>
            Use this as the shared screen
          </Button>
        </Match>
        <Match when={props.step === 'refused'}>
          <p role="alert">{reason()}</p>
          <div class={styles.buttons}>
            <Button onClick={props.onRetry}>Try again</Button>
            <Button onClick={() => location.assign('#/room')}>Join another room</Button>
          </div>
        </Match>
        <Match when>
          <p role="status">{reason() ? `${reason()} Trying again…` : 'Joining…'}</p>
        </Match>
      </Switch>
    </Card>
  );
}
