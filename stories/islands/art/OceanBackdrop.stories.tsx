import type { Meta, StoryObj } from '@storybook/html';
import { OceanBackdrop } from '../../../src/islands/art/OceanBackdrop';
import { mount } from '../../mount';
import { SampleIsland } from './SampleIsland';

export default {
  title: 'islands/art/OceanBackdrop',
  render: mount(
    () => (
      <>
        <OceanBackdrop />
        <SampleIsland />
      </>
    ),
    'stage',
  ),
} satisfies Meta;

export const BehindAnIsland: StoryObj = {};
