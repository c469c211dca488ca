import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import { cardsOf, playerAt } from '../../../machines/islands';
import type { GameEvent } from '../../../machines/islands';
import { Bank } from '../../../src/islands/play/panels/Bank';
import { Flights } from '../../../src/islands/feedback/Flights';
import { sceneInPlay } from '../../../src/islands/play/connect';
import { Hand } from '../../../src/islands/play/panels/Hand';
import { Button } from '../../../src/ui/Button';
import { press } from '../../press';
import { mountThemed } from '../themed';
import { viewAfter } from '../play/sample';

interface Args {
  readonly event: GameEvent;
}

const view = viewAfter(30);

function BetweenPiles(props: Args): JSX.Element {
  let launch: ((event: GameEvent) => void) | undefined;
  return (
    <div style={{ position: 'relative', display: 'grid', gap: '6em' }}>
      <Bank bank={view.position.bank} deckSize={view.deckSize} />
      <Button onClick={() => launch?.(props.event)}>Send the cards</Button>
      <Hand
        hasShips
        player={playerAt(view.position, 0)}
        whyNot={() => undefined}
        onPlay={fn()}
        onTrade={fn()}
        onRefused={fn()}
      />
      <Flights
        scene={sceneInPlay(view)}
        seat={view.seat}
        listen={(listener) => (launch = listener)}
      />
    </div>
  );
}

export default {
  title: 'islands/feedback/Flights',
  render: mountThemed(BetweenPiles),
  args: {
    event: { type: 'tradedWithBank', seat: 0, give: cardsOf('wood', 4), take: cardsOf('ore') },
  },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const BankTrade: Story = { play: press('Send the cards') };
