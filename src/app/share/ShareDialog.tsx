import Download from 'lucide-solid/icons/download';
import { createMemo, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { packLink } from '../../../machines/shell';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { LinkField } from '../../ui/LinkField';
import { QrCode } from '../../ui/QrCode';
import { addressOf } from '../storage/games';
import styles from './ShareDialog.module.css';

/** A code can hold twice as much, but its squares are then too fine for a camera to read from a screen. */
const MOST_QR_CHARACTERS = 1500;

export interface ShareDialogProps {
  /** The game's id. */
  readonly game: string;
  readonly name: string;
  /** JSON, which the game's `openShared` is given on the other device. */
  readonly content: unknown;
  /** Downloads the same content as a file that the game opens. */
  readonly onDownload: () => void;
  readonly onClose: () => void;
}

const isOwnComputer = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** Offers content as a link, a QR code and a file, or as those of them that it fits. */
export default function ShareDialog(props: ShareDialogProps): JSX.Element {
  const link = createMemo(() => {
    const text = packLink(props.content);
    return (
      text && new URL(addressOf({ game: props.game, query: `shared=${text}` }), location.href).href
    );
  });
  const fitsCode = (): boolean => (link()?.length ?? Infinity) <= MOST_QR_CHARACTERS;

  return (
    <Dialog
      title={`Share “${props.name}”`}
      class={fitsCode() ? styles.wide : undefined}
      onClose={props.onClose}
    >
      <div class={styles.ways}>
        <Show when={fitsCode() && link()}>
          {(text) => <QrCode class={styles.code} text={text()} label="QR code of the link" />}
        </Show>
        <div class={styles.words}>
          <Show when={link()} fallback={<p>This is too large for a link. Send it as a file.</p>}>
            {(text) => (
              <>
                <p>
                  {fitsCode()
                    ? 'Whoever scans the code or opens the link can play it at once.'
                    : 'This is too large for a QR code. Send the link, or a file if your chat app cuts long links.'}
                </p>
                <LinkField label="Link to share" link={text()} />
                <p class={styles.note}>
                  {isOwnComputer()
                    ? 'This address works only on this computer. For other devices, share from the address at which they open Statecade.'
                    : 'The link holds a copy, so nothing is uploaded. After an edit, share it again.'}
                </p>
              </>
            )}
          </Show>
          <Button look={link() ? 'plain' : 'primary'} icon={Download} onClick={props.onDownload}>
            Download a file
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
