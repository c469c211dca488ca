import { splitProps, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { matchTarget } from '../../machines/inspector';
import type { Match } from '../../machines/kit';
import { downloadRecord } from '../app/records/download-record';
import { checkRecord, readRecordFile } from '../app/records/read-record';
import { readyMadeDrawingOf } from './chart/ready-made';
import type { RecordFiles } from './connection/flow';
import { Inspector } from './Inspector';
import type { InspectorProps } from './Inspector';
import { loadSources } from './source/load-sources';

export interface MatchInspectorProps extends Omit<InspectorProps, 'target'> {
  readonly match: Match;
}

/** The inspector on one of our own matches, whose records, drawings and sources the app has. */
export function MatchInspector(props: MatchInspectorProps): JSX.Element {
  const [own, rest] = splitProps(props, ['match']);
  const match = untrack(() => own.match);
  const target = matchTarget(match);
  const records: RecordFiles = {
    save: () => downloadRecord(match.record()),
    read: async (file) => checkRecord(match.game, await readRecordFile(file), file.name).record,
  };
  return (
    <Inspector
      {...rest}
      target={target}
      records={records}
      readyMade={readyMadeDrawingOf}
      loadSources={loadSources}
    />
  );
}
