import { example as islands } from '../../machines/islands';
import { example as inspector } from '../../machines/inspector';
import { example as shell } from '../../machines/shell';
import type { Example } from '../../machines/kit';
import { example as wheel } from '../../machines/wheel';
import { example as witch } from '../../machines/witch';

/** Every folder of `machines/` that has charts. */
export const EXAMPLES: readonly Example[] = [witch, wheel, islands, shell, inspector];
