import type { Meta, StoryObj } from '@storybook/html';
import type { ComponentProps } from 'solid-js';
import { fn } from 'storybook/test';
import { Reviewed } from '../../../src/islands/review/Reviewed';
import theme from '../../../src/islands/art/theme.module.css';
import styles from '../../../src/islands/review/Review.module.css';
import { mount } from '../../mount';
import { course, verdicts } from './sample';

type Props = ComponentProps<typeof Reviewed>;

export default {
  title: 'islands/review/Reviewed',
  render: mount(
    (props: Props) => (
      <div class={`${theme.theme} ${styles.screen}`}>
        <Reviewed {...props} />
      </div>
    ),
    'stage',
  ),
  args: { course, verdicts, onTry: fn() },
} satisfies Meta<Props>;

export const Default: StoryObj<Props> = {};
export const Judging: StoryObj<Props> = { args: { verdicts: [] } };
