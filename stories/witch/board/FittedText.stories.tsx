import type { Meta, StoryObj } from '@storybook/html';
import { FittedText } from '../../../src/witch/board/FittedText';
import type { FittedTextProps } from '../../../src/witch/board/FittedText';
import { inScene } from '../sample';

export default {
  title: 'witch/board/FittedText',
  render: inScene((props: FittedTextProps) => (
    <div style={{ position: 'relative', width: '8em', height: '8em' }}>
      <FittedText {...props} />
    </div>
  )),
  args: { text: 'el perro' },
} satisfies Meta<FittedTextProps>;

type Story = StoryObj<FittedTextProps>;

export const Short: Story = {};
export const Long: Story = { args: { text: 'Geschwindigkeitsbegrenzung' } };
export const Arabic: Story = { args: { text: 'صباح الخير' } };
