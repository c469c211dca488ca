import Download from 'lucide-solid/icons/download';
import { createSignal, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { drawMermaid } from '../../machines/chart';
import { messageOf } from '../../machines/kit';
import type { Chart } from '../../machines/chart';
import { Button } from '../ui/Button';
import { download } from '../ui/download';
import { FileButton } from '../ui/FileButton';
import { drawingOf } from './chart/layouts';
import type { ReadyMade } from './chart/layouts';
import panel from './panel.module.css';

export interface ExportPanelProps {
  readonly chart: Chart;
  readonly readyMade?: ReadyMade;
  /** Left out where there is no record. */
  readonly onSaveRecord?: () => void;
  readonly onOpenRecord: (file: File) => void;
}

export function ExportPanel(props: ExportPanelProps): JSX.Element {
  const [problem, setProblem] = createSignal('');

  async function saveSvg(chart: Chart): Promise<void> {
    setProblem('');
    try {
      download(
        `${chart.id}.svg`,
        await drawingOf(chart, new Set(), props.readyMade),
        'image/svg+xml',
      );
    } catch (error) {
      setProblem(`The chart could not be drawn (${messageOf(error)}).`);
    }
  }

  return (
    <div class={panel.form}>
      <h3>The chart of {props.chart.id}</h3>
      <div class={panel.row}>
        <Button icon={Download} onClick={() => void saveSvg(props.chart)}>
          Save as SVG
        </Button>
        <Button
          icon={Download}
          onClick={() => download(`${props.chart.id}.mmd`, drawMermaid(props.chart), 'text/plain')}
        >
          Save as Mermaid
        </Button>
      </div>
      <Show when={problem()}>
        <p role="alert">{problem()}</p>
      </Show>
      <Show when={props.onSaveRecord}>
        <h3>The record of this match</h3>
        <div class={panel.row}>
          <Button icon={Download} onClick={props.onSaveRecord}>
            Save the record
          </Button>
          <FileButton
            label="Open a record"
            accept=".json,application/json"
            onFiles={([file]) => props.onOpenRecord(file)}
          />
        </div>
        <p class={panel.quiet}>A record holds the deal and every move, and so the secrets too.</p>
      </Show>
    </div>
  );
}
