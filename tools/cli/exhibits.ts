import { exhibit as islands } from '../../machines/islands';
import { kitExhibit } from '../../machines/kit';
import type { Exhibit } from '../../machines/kit';
import { exhibit as wheel } from '../../machines/wheel';
import { exhibit as witch } from '../../machines/witch';

/** Every folder of `machines/`. */
export const EXHIBITS: readonly Exhibit[] = [witch, wheel, islands, kitExhibit()];
