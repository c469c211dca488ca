import type { Bundle } from '../../../machines/witch';
import { collection } from '../../app/storage/collection';

export interface StoredTheme extends Bundle {
  /** Pictures that have left the theme, and that a saved game still shows. No export has them. */
  readonly retired?: Bundle['files'];
}

export const ownThemes = collection<StoredTheme>('themes');

/** For a theme that a record names by the id that it had on another device, its id on this one. */
export const aliases = collection<string>('themeAliases');

/** The themes that have come in a link during this visit. They are stored only if the player keeps them. */
export const linkedThemes = new Map<string, Bundle>();
