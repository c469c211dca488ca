import type { IslandsTypes, IslandsView } from '../../../machines/islands';
import type { ScreenProps } from '../../app/hosting/screen';
import type { Choice } from '../setup/choice';

/** What the screen of one mode is given. `view` is the source's, known to be of that mode. */
export interface ModeProps<View extends IslandsView = IslandsView> extends ScreenProps<
  IslandsTypes,
  Choice
> {
  readonly view: View;
}
