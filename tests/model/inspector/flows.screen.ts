import { inspectorPage } from '../../e2e/inspector/inspector-page';
import { expect } from '../../e2e/test';
import { flowScreen } from '../harness/screen';
import { inspectWitch } from '../shell/stage';
import { panelsGame, runnerGame } from './flow-charts';

const form = ({ panel }) => panel.getByRole('form', { name: 'The event FLIP' });

const panels = flowScreen(panelsGame, (page) => ({ page, ...inspectorPage(page) }), {
  name: 'the inspector’s panels',
  open: ({ page }) => inspectWitch(page),
  acts: { COMPOSE: ({ button }) => button('Send FLIP').click() },
  states: {
    reading: (inspector) => expect(form(inspector)).toHaveCount(0),
    composing: (inspector) =>
      expect(form(inspector).getByRole('textbox', { name: 'square' })).toBeFocused(),
  },
});

const ELSEWHERE =
  'The command serves this page, and `tests/e2e/inspector/command.e2e.ts` looks at it.';
const runner = flowScreen(runnerGame, (page) => page, {
  name: 'the page of statecade inspect',
  open: () => undefined,
  acts: {},
  states: {},
  unseen: { loading: ELSEWHERE, asking: ELSEWHERE, running: ELSEWHERE, failed: ELSEWHERE },
});

export default [panels, runner];
