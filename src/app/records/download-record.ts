import type { MatchRecord } from '../../../machines/kit';
import { download } from '../../ui/download';

export function downloadRecord(record: MatchRecord): void {
  download(`${record.game}-${record.seed}.json`, JSON.stringify(record));
}
