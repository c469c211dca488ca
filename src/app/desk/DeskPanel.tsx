import X from 'lucide-solid/icons/x';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { Desk } from './Desk';
import type { DeskProps } from './Desk';
import styles from './Desk.module.css';

export interface DeskPanelProps extends DeskProps {
  readonly onClose: () => void;
}

/** The desk beside a game, as the last item of the flex box that holds it. */
export function DeskPanel(props: DeskPanelProps): JSX.Element {
  return (
    <section
      class={styles.panel}
      aria-label="Host’s desk"
      data-is-private={props.answers !== undefined}
    >
      <div class={styles.heading}>
        <h2>Host’s desk</h2>
        <Button look="quiet" icon={X} aria-label="Close the desk" onClick={props.onClose} />
      </div>
      <Desk {...props} />
    </section>
  );
}
