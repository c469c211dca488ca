import type { Meta, StoryObj } from '@storybook/html';
import { createActions } from '../../../../src/islands/play/actions';
import { TradeDialogs } from '../../../../src/islands/play/trade/TradeDialogs';
import { docked, mountStaged } from '../dialogs/staged';
import { createTurn } from '../sample';

export default {
  title: 'islands/play/trade/TradeDialogs',
  render: mountStaged(() => {
    const screen = createTurn('action');
    const actions = createActions(screen);
    queueMicrotask(actions.trade);
    return (
      <TradeDialogs
        docked={docked}
        view={screen.view}
        actions={actions}
        onClose={() => actions.dialog.send({ type: 'CLOSE' })}
      />
    );
  }),
} satisfies Meta;

export const Composing: StoryObj = {};
