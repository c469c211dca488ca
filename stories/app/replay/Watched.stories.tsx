import type { Meta, StoryObj } from '@storybook/html';
import { fn } from 'storybook/test';
import { watchingMachine } from '../../../machines/shell';
import { useFlow } from '../../../src/app/hosting/flows';
import Watched from '../../../src/app/replay/Watched';
import { islandsModule } from '../../../src/islands/module';
import { record } from '../../islands/review/sample';
import { mount } from '../../mount';

interface Args {
  readonly onPlayOn: () => void;
  readonly onClose: () => void;
}

const lobby = { match: (): undefined => undefined, isKept: (): boolean => true };

export default {
  title: 'app/replay/Watched',
  render: mount((props: Args) => {
    const watching = useFlow(watchingMachine);
    return (
      <Watched
        {...props}
        module={islandsModule}
        record={record}
        lobby={lobby}
        watching={watching}
      />
    );
  }, 'stage'),
  args: { onPlayOn: fn(), onClose: fn() },
} satisfies Meta<Args>;

/** The replay comes first, and its bar leads to the review. */
export const Default: StoryObj<Args> = {};
