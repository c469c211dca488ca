import Download from 'lucide-solid/icons/download';
import type { JSX } from 'solid-js';
import { drawMermaid } from '../../machines/chart';
import { messageOf } from '../../machines/kit';
import type { Chart } from '../../machines/chart';
import { notify } from '../app/messages/notices';
import { Button } from '../ui/Button';
import { download } from '../ui/download';
import { FileButton } from '../ui/FileButton';
import { drawingOf } from './chart/layouts';
import panel from './panel.module.css';

export interface ExportPanelProps {
  readonly chart: Chart;
  readonly onSaveRecord: () => void;
  readonly onOpenRecord: (file: File) => void;
}

async function saveSvg(chart: Chart): Promise<void> {
  try {
    download(`${chart.id}.svg`, await drawingOf(chart, new Set()), 'image/svg+xml');
  } catch (error) {
    notify({ text: `The chart could not be drawn (${messageOf(error)}).` });
  }
}

export function ExportPanel(props: ExportPanelProps): JSX.Element {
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
    </div>
  );
}
