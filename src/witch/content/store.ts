import type { Bundle, Draft } from '../../../machines/witch';
import { createDatabaseStore } from '../../app/storage/database-store';

export const ownThemes = createDatabaseStore<Bundle>('witch', 'themes');
/** Under the id of the theme that is being edited, or `NEW_THEME`. */
export const drafts = createDatabaseStore<Draft>('witch', 'drafts');
