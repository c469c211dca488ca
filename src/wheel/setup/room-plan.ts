import type { WheelPlan } from '../../../machines/wheel';
import type { RoomPlan } from '../../app/hosting/game-module';
import { historyKeyOf, wasShownIn } from '../content/history';
import { loadList } from '../content/load-list';
import type { WheelChoice } from './choice';

export async function planRoom({ listId, seats, ...choice }: WheelChoice): Promise<RoomPlan> {
  const { id, puzzles, alphabet, order } = await loadList(listId);
  const historyKey = historyKeyOf(id);
  const shown = puzzles.filter(wasShownIn(historyKey)).map(({ answer }) => answer);
  const plan: WheelPlan = {
    ...choice,
    seats: [...seats],
    puzzles: [...puzzles],
    shown,
    historyKey,
    alphabet,
    order,
  };
  return { plan };
}
