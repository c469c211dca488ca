import type { Meta, StoryObj } from '@storybook/html';
import { createActions } from '../../../../src/islands/play/actions';
import DockedDialogs from '../../../../src/islands/play/dialogs/DockedDialogs';
import { createHints } from '../../../../src/islands/play/hint/hints';
import { createTurn } from '../sample';
import { mountStaged } from './staged';

export default {
  title: 'islands/play/dialogs/DockedDialogs',
  render: mountStaged(() => {
    const screen = createTurn('action');
    const actions = createActions(screen);
    const hints = createHints(screen, actions);
    queueMicrotask(() => actions.playDevelopment('monopoly'));
    return (
      <DockedDialogs
        {...screen}
        actions={actions}
        hints={hints}
        onClose={() => actions.dialog.send({ type: 'CLOSE' })}
      />
    );
  }),
} satisfies Meta;

export const Monopoly: StoryObj = {};
