import type { LucideIcon } from 'lucide-solid';
import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right';
import Check from 'lucide-solid/icons/check';
import CloudFog from 'lucide-solid/icons/cloud-fog';
import Dices from 'lucide-solid/icons/dices';
import Gift from 'lucide-solid/icons/gift';
import Grab from 'lucide-solid/icons/hand-grab';
import Minus from 'lucide-solid/icons/minus';
import Plus from 'lucide-solid/icons/plus';
import Sailboat from 'lucide-solid/icons/sailboat';
import ScrollText from 'lucide-solid/icons/scroll-text';
import Trophy from 'lucide-solid/icons/trophy';
import X from 'lucide-solid/icons/x';
import type { JSX } from 'solid-js';
import { colourOf } from '../../../machines/islands';
import type { GameEvent } from '../../../machines/islands';
import { CardFace, ColourMark, PieceIcon, PirateArt, RobberArt } from '../art';
import { IconFrame } from '../art/IconFrame';

const ICONS: Partial<Record<GameEvent['type'], LucideIcon>> = {
  rolled: Dices,
  received: Plus,
  monopolised: Grab,
  stole: Grab,
  discarded: Minus,
  bankShort: Minus,
  lostAward: Minus,
  shipMoved: Sailboat,
  discovered: CloudFog,
  bought: ScrollText,
  offered: ArrowLeftRight,
  countered: ArrowLeftRight,
  traded: ArrowLeftRight,
  tradedWithBank: ArrowLeftRight,
  accepted: Check,
  declined: X,
  withdrew: X,
  giftTaken: Gift,
  bonusEarned: Trophy,
  awarded: Trophy,
  won: Trophy,
};

function pictureOf(event: GameEvent): JSX.Element {
  const colour = colourOf(event.seat);
  switch (event.type) {
    case 'built':
      return <PieceIcon kind={event.kind} colour={colour} />;
    case 'played':
      return <CardFace card={event.card} />;
    case 'robberMoved':
      return (
        <IconFrame reach={40}>
          <RobberArt />
        </IconFrame>
      );
    case 'pirateMoved':
    case 'pirateLeft':
      return (
        <IconFrame reach={46}>
          <PirateArt />
        </IconFrame>
      );
    default: {
      const Icon = ICONS[event.type];
      return Icon ? <Icon aria-hidden="true" /> : <ColourMark colour={colour} />;
    }
  }
}

/** A small picture for what happened. It only decorates the words beside it. */
export function EventIcon(props: { readonly event: GameEvent }): JSX.Element {
  return <>{pictureOf(props.event)}</>;
}
