import type { Meta } from '@storybook/html';
import type { Component } from 'solid-js';
import type { SequenceRowProps } from '../../../src/inspector/timeline/SequenceRow';
import { wordsFor } from '../../../src/inspector/timeline/words';
import { inPanel, TIMELINE, uncovered } from '../sample';

export interface RowArgs {
  /** The entry's place in the sample match's timeline. */
  readonly place: number;
}

const { entries, parties } = TIMELINE;

export const PLACES = {
  taken: entries.findIndex(({ from, effects }) => from === 'inspector' && effects),
  refused: entries.findIndex(({ refusal }) => refusal !== null),
};

/** Stories of one row of the timeline, with a slider that runs through a match. */
export function rowOfTimeline(Row: Component<SequenceRowProps>): Meta<RowArgs> {
  return {
    argTypes: { place: { control: { type: 'range', min: 0, max: entries.length - 1 } } },
    render({ place }) {
      const entry = entries[place];
      if (!entry) {
        throw new RangeError(`The timeline has no entry ${place}.`);
      }
      return inPanel(Row, '38px')({ entry, parties, words: wordsFor(entry, uncovered) });
    },
  };
}
