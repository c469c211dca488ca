import type { Bundle, Draft } from '../../../machines/witch';
import { createShelf } from '../../app/shelf';

export const ownThemes = createShelf<Bundle>('witch', 'themes');
/** Under the id of the theme that is being edited, or `NEW_THEME`. */
export const drafts = createShelf<Draft>('witch', 'drafts');
export const NEW_THEME = 'new';
