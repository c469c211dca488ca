import Printer from 'lucide-solid/icons/printer';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Portal } from 'solid-js/web';
import { listText } from '../../../machines/kit';
import type { DeskView, SummaryRow } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import styles from './SummaryDialog.module.css';

const DATE = new Intl.DateTimeFormat('en', { dateStyle: 'long' });

export interface SummaryDialogProps {
  /** The game's. */
  readonly title: string;
  readonly view: DeskView;
  readonly onClose: () => void;
}

function Sheet(props: Pick<SummaryDialogProps, 'view'>): JSX.Element {
  const nameOf = (seat: number | null): string => props.view.names[seat ?? -1] ?? '';
  const winners = (): string[] => props.view.winners?.map(nameOf) ?? [];
  const solved = (seat: number): number =>
    props.view.summary.filter((row) => row.seat === seat).length;

  const table = (caption: string, rows: () => readonly SummaryRow[]): JSX.Element => (
    <Show when={rows().length > 0}>
      <table>
        <caption>{caption}</caption>
        <tbody>
          <Index each={rows()}>
            {(row) => (
              <tr>
                <th scope="row" dir="auto">
                  {row().answer}
                </th>
                <td dir="auto">{row().clue}</td>
                <td>{[nameOf(row().seat), row().note].filter(Boolean).join(', ')}</td>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
    </Show>
  );

  return (
    <div class={styles.sheet}>
      <p>
        {winners().length === 0
          ? 'The game is still going on.'
          : `${winners().length > 1 ? 'Winners' : 'Winner'}: ${listText(winners())}`}
      </p>
      <table>
        <caption>Scores</caption>
        <tbody>
          <Index each={props.view.names}>
            {(name, seat) => (
              <tr>
                <th scope="row" dir="auto">
                  {name()}
                </th>
                <td>{props.view.scores[seat]}</td>
                <td>{props.view.summary.length > 0 && `${solved(seat)} solved`}</td>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
      {table('Solved', () => props.view.summary.filter(({ seat }) => seat !== null))}
      {table('Missed', () => props.view.summary.filter(({ seat }) => seat === null))}
    </div>
  );
}

/** The scores, who solved what, and what was missed. A printer gets a copy without the rest of the page. */
export default function SummaryDialog(props: SummaryDialogProps): JSX.Element {
  return (
    <>
      <Dialog
        title="Summary"
        class={styles.dialog}
        onClose={props.onClose}
        actions={
          <Button look="primary" icon={Printer} onClick={() => print()}>
            Print
          </Button>
        }
      >
        <Sheet view={props.view} />
      </Dialog>
      <Portal ref={(paper) => (paper.className = styles.paper ?? '')}>
        <h1>{props.title}</h1>
        <p>{DATE.format()}</p>
        <Sheet view={props.view} />
      </Portal>
    </>
  );
}
