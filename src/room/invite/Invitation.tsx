import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { LinkField } from '../../ui/LinkField';
import { QrCode } from '../../ui/QrCode';
import { isLocalLink } from '../visit/links';
import styles from './Invitation.module.css';

export interface InvitationProps {
  readonly code: string;
  readonly link: string;
  readonly isLocked: boolean;
}

/** The three ways into a room: a QR code, a code to type and a link. */
export function Invitation(props: InvitationProps): JSX.Element {
  const site = (): string => props.link.replace(/^https?:\/\/|\/#.*$/g, '');
  return (
    <section class={styles.invitation} aria-label="Invitation">
      <div class={styles.ways}>
        <QrCode class={styles.qr} text={props.link} label="A QR code that opens this room" />
        <div>
          <p>
            Scan it, or go to <b>{site()}</b> and join room
          </p>
          <p class={styles.code} translate="no" data-room-code>
            {props.code}
          </p>
        </div>
      </div>
      <LinkField label="Link to this room" link={props.link} />
      <Show when={props.isLocked}>
        <p>The room is locked, so nobody new can join.</p>
      </Show>
      <Show when={isLocalLink(props.link)}>
        <p>
          Only this computer can open the link. To let in others on your network, start Statecade
          with <code>--host</code>.
        </p>
      </Show>
    </section>
  );
}
