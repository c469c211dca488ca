import { sampleSetup, wheelGame } from '../../../machines/wheel';
import { expect } from '../../e2e/test';
import { defineScreen } from '../harness/screen';
import { showIsIn } from './steps';
import { make, named, shows } from './studio';

export default defineScreen({
  name: 'wheel, the title',
  game: wheelGame,
  searches: [{ name: 'a first visit', setup: sampleSetup, stopWhen: showIsIn('RoundStart') }],
  open: (page) => page.goto('#/wheel'),
  make,
  states: {
    'wheel.Idle': shows(named('button', 'Your lists'), (game) =>
      expect(game.button('Start Game')).toBeFocused(),
    ),
    'wheel.RoundStart': shows(named('heading', 'Round 1 of 3'), (game) =>
      expect(game.players()).toHaveText([/You/, /Maple/, /Rocco/]),
    ),
  },
});
