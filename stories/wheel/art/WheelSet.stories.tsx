import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { WheelSet } from '../../../src/wheel/art/WheelSet';
import { mount } from '../../mount';

function WithHeading(): JSX.Element {
  return (
    <WheelSet>
      <div style={{ position: 'relative', padding: '12em 1em', 'text-align': 'center' }}>
        <h2 style={{ font: '700 3em var(--font-heading)', color: 'var(--accent)' }}>
          Tonight’s show
        </h2>
        <p>Whatever stands on the set takes its colours, its type and its scale.</p>
      </div>
    </WheelSet>
  );
}

export default {
  title: 'wheel/art/WheelSet',
  render: mount(WithHeading, 'stage'),
} satisfies Meta;

export const WithItsType: StoryObj = {};
