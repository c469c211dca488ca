import { islandsGame, playerAt } from '../../../machines/islands';
import type { Development, IslandsTypes, PlayView, Resource } from '../../../machines/islands';
import { useNotice } from '../../app/hosting/notice';
import type { Notice } from '../../app/hosting/notice';
import { onChange } from '../../app/hosting/changes';
import type { ModeProps } from './mode-props';
import { CARD_MOVES, hasPlace, whyNoPlace } from './cost-cards';
import type { CostCard } from './cost-cards';
import { createDialogFlow } from './dialog';
import type { DialogFlow } from './dialog';
import { createSelecting } from './selection';
import type { Selecting } from './selection';
import { useSender, whyReadOnly } from '../../app/hosting/sender';
import type { MoveSender } from '../../app/hosting/sender';
import { taskKey } from './task-key';
import { createUndo } from './undo';
import type { Undo } from './undo';

/** What the person at the screen can do. A button and its key share one action. */
export interface Actions extends MoveSender<IslandsTypes>, Selecting, Undo {
  readonly notice: Notice;
  readonly dialog: DialogFlow;
  /** Why the player cannot trade, build or end the turn now. */
  readonly whyNotActing: () => string | undefined;
  readonly whyNotCostCard: (card: CostCard) => string | undefined;
  readonly whyNotDevelopment: (card: Development) => string | undefined;
  readonly chooseCostCard: (card: CostCard) => void;
  readonly playDevelopment: (card: Development) => void;
  /** Opens the trade dialog, with a card of the hand on offer if one is named. */
  readonly trade: (firstCard?: Resource) => void;
}

/** Runs the flows of a game's screen. */
export function createActions(screen: ModeProps<PlayView>): Actions {
  const notice = useNotice();
  const sender = useSender(islandsGame, screen, { explain: notice.show });
  const selecting = createSelecting(screen, sender);
  const dialog = createDialogFlow(screen);
  const { send, whyNot } = sender;
  onChange(() => `${taskKey(screen)} ${dialog.name()}`, notice.clear);
  onChange(selecting.selection, notice.clear);

  const whyNotActing = (): string | undefined => whyNot({ type: 'END_TURN' });

  function whyNotCostCard(card: CostCard): string | undefined {
    if (card === 'development') {
      return whyNot({ type: 'BUY_CARD' });
    }
    return hasPlace(card, screen.view)
      ? whyReadOnly(screen)
      : (whyNotActing() ?? whyNoPlace(card, screen.view));
  }

  function whyNotDevelopment(card: Development): string | undefined {
    return card === 'point'
      ? 'A point card counts by itself, and stays hidden.'
      : whyNot(CARD_MOVES[card]);
  }

  function chooseCostCard(card: CostCard): void {
    const reason = whyNotCostCard(card);
    if (reason !== undefined) {
      notice.show(reason);
    } else if (card === 'development') {
      send({ type: 'BUY_CARD' });
    } else {
      selecting.select(card);
    }
  }

  function playDevelopment(card: Development): void {
    if (card === 'monopoly') {
      dialog.send({ type: 'MONOPOLY' });
    } else if (card !== 'point') {
      send(CARD_MOVES[card]);
    }
  }

  function trade(firstCard?: Resource): void {
    const reason = whyNotActing();
    if (reason === undefined) {
      const { hand } = playerAt(screen.view.position);
      const isHeld = firstCard && hand[firstCard] > 0;
      dialog.send({ type: 'TRADE', firstCard: isHeld ? firstCard : undefined });
    } else {
      notice.show(reason);
    }
  }

  return {
    ...sender,
    ...selecting,
    ...createUndo(screen, notice),
    notice,
    dialog,
    whyNotActing,
    whyNotCostCard,
    whyNotDevelopment,
    chooseCostCard,
    playDevelopment,
    trade,
  };
}
