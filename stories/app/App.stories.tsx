import type { Meta, StoryObj } from '@storybook/html';
import { App } from '../../src/app/App';
import { mount } from '../mount';

interface Args {
  readonly route: string;
}

const goTo = (hash: string): void => history.replaceState(null, '', location.search + hash);

export default {
  title: 'app/App',
  render: mount<Args>(App, 'stage'),
  argTypes: { route: { control: 'select', options: ['', 'witch', 'wheel', 'islands', 'charts'] } },
  beforeEach({ args }) {
    goTo(`#/${args.route}`);
    return () => goTo('');
  },
} satisfies Meta<Args>;

export const AtHome: StoryObj<Args> = { args: { route: '' } };
