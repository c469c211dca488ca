import { Match, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { useDialog } from '../app/hosting/dialog';
import { Button } from '../ui/Button';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { Dialog } from '../ui/Dialog';
import { LinkField } from '../ui/LinkField';
import { QrCode } from '../ui/QrCode';
import type { GatheringProps } from './Gathering';
import { Invitation } from './invite/Invitation';
import { HostControls } from './people/HostControls';
import { People } from './people/People';
import styles from './room.module.css';

export interface RoomDialogProps extends GatheringProps {
  readonly seatLink: string;
  /** Why the last command was refused. */
  readonly refusal?: string;
  readonly onClose: () => void;
}

/** Everything about a room that is not its game. */
export function RoomDialog(props: RoomDialogProps): JSX.Element {
  const moving = useDialog('Move to another device');
  const ending = useDialog('End the game');
  const closing = useDialog('Close the room');
  const phase = (): string => props.state.room.phase;
  const isHost = (): boolean => props.state.you === props.state.room.host;

  function gather(): void {
    props.onCommand({ type: 'GATHER' });
    props.onClose();
  }

  return (
    <Dialog
      title={`Room ${props.code}`}
      class={styles.dialog}
      onClose={props.onClose}
      actions={
        <>
          <Button onClick={moving.open}>Move to another device</Button>
          <Show when={isHost()}>
            <Show when={phase() !== 'gathering'}>
              <Button onClick={() => (phase() === 'over' ? gather() : ending.open())}>
                {phase() === 'over' ? 'Change the seats' : 'End the game'}
              </Button>
            </Show>
            <Show when={!props.state.room.isHostAway}>
              <Button onClick={closing.open}>Close the room</Button>
            </Show>
          </Show>
        </>
      }
    >
      <div class={styles.table}>
        <People state={props.state} onCommand={props.onCommand} />
        <Show when={props.refusal}>
          <p class={styles.problem}>{props.refusal}</p>
        </Show>
        <Show when={isHost()}>
          <HostControls room={props.state.room} onCommand={props.onCommand} />
        </Show>
        <Invitation code={props.code} link={props.link} isLocked={props.state.room.isLocked} />
      </div>
      <Switch>
        <Match when={moving.isOpen()}>
          <Dialog title="Move to another device" onClose={moving.close}>
            <div class={styles.table}>
              <p>
                Open this on your other device. Keep it to yourself: whoever has it plays as you,
                and sees your hand.
              </p>
              <QrCode
                class={styles.seatCode}
                text={props.seatLink}
                label="A QR code that opens your seat"
              />
              <LinkField label="Link to your seat" link={props.seatLink} />
            </div>
          </Dialog>
        </Match>
        <Match when={ending.isOpen()}>
          <ConfirmDialog
            title="End the game?"
            text="Everybody goes back to the seats. An unfinished game leaves no record."
            confirmLabel="End it"
            onConfirm={gather}
            onCancel={ending.close}
          />
        </Match>
        <Match when={closing.isOpen()}>
          <ConfirmDialog
            title="Close the room?"
            text="The room, its content and any unfinished game are deleted from the server."
            confirmLabel="Close it"
            onConfirm={() => props.onCommand({ type: 'CLOSE' })}
            onCancel={closing.close}
          />
        </Match>
      </Switch>
    </Dialog>
  );
}
