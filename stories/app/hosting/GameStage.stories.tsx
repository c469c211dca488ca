import type { Meta, StoryObj } from '@storybook/html';
import type { JSX } from 'solid-js';
import { fn } from 'storybook/test';
import type { Problem } from '../../../machines/kit';
import { GameStage } from '../../../src/app/hosting/GameStage';
import { connectMatch } from '../../../src/app/hosting/match-source';
import { witchModule } from '../../../src/witch/module';
import { mount } from '../../mount';
import { witchMatch } from '../sample';

interface Args {
  readonly hasMatch: boolean;
  readonly problem: Problem | null;
  readonly isUsualChoice: boolean;
  readonly isOvertaken: boolean;
  readonly isConfirming: boolean;
  /** What the game's screen throws, if anything. */
  readonly fault: string;
  readonly onNewGame: () => void;
  readonly onRetry: () => void;
  readonly onDismiss: () => void;
}

function Stage(props: Args): JSX.Element {
  const match = witchMatch();
  const { source, moves } = connectMatch(match);
  const controls = {
    ...moves,
    choice: witchModule.defaultChoice,
    newGame: () => props.onNewGame(),
  };
  function Faulty(): never {
    throw new Error(props.fault);
  }
  return (
    <GameStage
      module={props.fault ? { ...witchModule, Screen: Faulty } : witchModule}
      lobby={{
        hosted: () => (props.hasMatch ? { match, source, controls } : undefined),
        match: () => (props.hasMatch ? match : undefined),
        isConfirming: () => props.isConfirming,
        confirm: fn(),
        cancel: fn(),
        problem: () => props.problem,
        isUsualChoice: () => props.isUsualChoice,
        isOvertaken: () => props.isOvertaken,
        newGame: props.onNewGame,
        isKept: () => true,
        gameId: () => 'sample',
        open: fn(),
        takeTheirs: fn(),
        keepOurs: fn(),
        retry: props.onRetry,
        dismissProblem: props.onDismiss,
      }}
    />
  );
}

export default {
  title: 'app/hosting/GameStage',
  render: mount(Stage, 'stage'),
  args: {
    hasMatch: false,
    problem: null,
    isUsualChoice: false,
    isOvertaken: false,
    isConfirming: false,
    fault: '',
    onNewGame: fn(),
    onRetry: fn(),
    onDismiss: fn(),
  },
} satisfies Meta<Args>;

type Story = StoryObj<Args>;

const problem = { file: 'themes/owls/theme.json', causes: ['the file was not found (HTTP 404)'] };

export const SettingUp: Story = {};
export const NotSetUp: Story = { args: { problem } };
export const NewGameNotSetUp: Story = { args: { problem, hasMatch: true } };
export const GivingUpAGame: Story = { args: { hasMatch: true, isConfirming: true } };
export const Overtaken: Story = { args: { hasMatch: true, isOvertaken: true } };
export const Stopped: Story = { args: { hasMatch: true, fault: 'There is no tile at square 9.' } };
