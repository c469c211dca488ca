import { createHash } from 'node:crypto';
import { relative } from 'node:path';

/** A CSS module's class, marked with its file. Vite's own names add line numbers, which gzip badly. */
export function scopedClassName(name: string, file: string): string {
  const mark = createHash('sha256').update(relative('.', file)).digest('hex').slice(0, 6);
  return `${name}_${mark}`;
}
