import Check from 'lucide-solid/icons/check';
import Save from 'lucide-solid/icons/save';
import { createResource } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import type { Shared } from '../hosting/game-module';
import { announce } from '../messages/announce';
import { reportFailure } from '../storage/failure';
import styles from './SharedStrip.module.css';

export type SharedStripProps = Omit<Shared<unknown>, 'choose'>;

/** Stands above a game that came by a link, and offers to keep its content. */
export function SharedStrip(props: SharedStripProps): JSX.Element {
  const [isKept, { mutate }] = createResource(() => props.isKept().catch(() => false), {
    initialValue: false,
  });
  async function keep(): Promise<void> {
    await props.keep();
    mutate(true);
    announce(`“${props.name}” is now on this device.`);
  }
  return (
    <section class={styles.strip} aria-label="Shared with you">
      <p>
        Shared with you: <b>{props.name}</b>
      </p>
      <Button
        look="quiet"
        icon={isKept.latest ? Check : Save}
        whyNot={isKept.latest ? 'It is on this device.' : undefined}
        onClick={() => void keep().catch(reportFailure)}
      >
        {isKept.latest ? 'Kept' : 'Keep it'}
      </Button>
    </section>
  );
}
