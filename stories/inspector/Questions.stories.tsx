import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { expect } from 'storybook/test';
import { onMount } from 'solid-js';
import { checkRecord, readRecordFile } from '../../src/app/records/read-record';
import { Questions } from '../../src/inspector/Questions';
import { connectSample, inPanel, sampleMatch } from './sample';

interface Args {
  readonly laterMoves: number;
  /** The text of a file to open. Without one, the question is whether to play on. */
  readonly file?: string;
}

function Asked(props: Args): JSX.Element {
  const match = sampleMatch();
  const { flow } = connectSample(match, {
    save: () => undefined,
    read: async (file) => checkRecord(match.game, await readRecordFile(file), file.name).record,
  });
  onMount(() =>
    flow.send(
      props.file === undefined
        ? { type: 'PLAY_ON' }
        : { type: 'OPEN_RECORD', file: new File([props.file], 'match.json') },
    ),
  );
  return <Questions flow={flow} laterMoves={props.laterMoves} />;
}

export default {
  title: 'inspector/Questions',
  render: inPanel(Asked),
  args: { laterMoves: 3 },
  async play({ canvas }) {
    await expect(await canvas.findByRole('dialog', {}, { timeout: 30_000 })).toBeVisible();
  },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

export const PlayOn: Story = {};
export const OpenARecord: Story = { args: { file: JSON.stringify(sampleMatch().record()) } };
export const RecordOfAnotherGame: Story = { args: { file: '{ "version": 1, "game": "witch" }' } };
