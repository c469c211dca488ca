import type { Meta, StoryObj } from '@storybook/html';
import { For } from 'solid-js';
import type { JSX } from 'solid-js';
import { IconFrame } from '../../../../src/islands/art/IconFrame';
import { BrushArt } from '../../../../src/islands/editor/board/BrushArt';
import {
  GIFT_BRUSHES,
  GROUND_BRUSHES,
  ITEM_BRUSHES,
} from '../../../../src/islands/editor/brush-text';
import { onParchment } from '../../themed';

function Brushes(): JSX.Element {
  return (
    <div>
      <For each={[...GROUND_BRUSHES, ...ITEM_BRUSHES, ...GIFT_BRUSHES]}>
        {(brush) => (
          <IconFrame reach={47} size={64}>
            <BrushArt brush={brush} />
          </IconFrame>
        )}
      </For>
    </div>
  );
}

export default {
  title: 'islands/editor/board/BrushArt',
  render: onParchment(Brushes),
} satisfies Meta;

export const All: StoryObj = {};
