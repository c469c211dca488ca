import type { Tile } from './board/board';
import type { Cards, Development } from './cards';
import type { Dice } from './dice';
import type { GiftKind, HarbourType, PieceKind, Resource } from './vocabulary';

/** A trade, from the side of the seat that proposes it. */
export interface Terms {
  readonly give: Cards;
  readonly take: Cards;
}

/** What a game's log is made of. `secret` is known only to the seats that took part. */
export type GameEvent = { readonly seat: number } & (
  | { readonly type: 'turnBegan'; readonly isPaired?: boolean }
  | { readonly type: 'pirateLeft' | 'accepted' | 'withdrew' | 'won' }
  /** Nobody can reach the target any more, and `seat` leads. */
  | { readonly type: 'stalled' }
  /** The host has ended the game, and `seat` leads. */
  | { readonly type: 'endedEarly' }
  | { readonly type: 'rolled'; readonly dice: Dice; readonly total: number }
  | {
      readonly type: 'received';
      readonly cards: Cards;
      readonly why: 'opening' | 'roll' | 'discovery' | 'pick';
    }
  | { readonly type: 'bankShort' | 'discarded'; readonly resource: Resource }
  | { readonly type: 'built'; readonly kind: PieceKind; readonly at: number }
  | { readonly type: 'shipMoved'; readonly from: number; readonly to: number }
  | { readonly type: 'discovered'; readonly hex: number; readonly tile: Tile }
  | { readonly type: 'bonusEarned'; readonly points: number; readonly at: number }
  | {
      readonly type: 'giftTaken';
      readonly gift: GiftKind;
      readonly at: number;
      readonly secret?: Development;
    }
  | { readonly type: 'harbourPlaced'; readonly harbour: HarbourType; readonly at: number }
  | { readonly type: 'bought'; readonly secret?: Development }
  | { readonly type: 'played'; readonly card: Development }
  /** `taken` is by seat. */
  | { readonly type: 'monopolised'; readonly resource: Resource; readonly taken: readonly number[] }
  | { readonly type: 'robberMoved' | 'pirateMoved'; readonly hex: number }
  | { readonly type: 'stole'; readonly from: number; readonly secret?: Resource }
  | { readonly type: 'declined'; readonly forTurn?: true }
  | ({ readonly type: 'tradedWithBank' | 'offered' | 'countered' } & Terms)
  | ({ readonly type: 'traded'; readonly partner: number } & Terms)
  | { readonly type: 'awarded' | 'lostAward'; readonly award: 'route' | 'army' }
);
