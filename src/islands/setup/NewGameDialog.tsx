import RotateCw from 'lucide-solid/icons/rotate-cw';
import Sailboat from 'lucide-solid/icons/sailboat';
import Users from 'lucide-solid/icons/users';
import { createMemo, For, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import {
  layoutsOf,
  newGameMachine,
  partyFor,
  seatCounts,
  whyNotSeats,
} from '../../../machines/islands';
import type { NewGameContext, Party, PublicSetup, ScenarioOption } from '../../../machines/islands';
import { capitalised } from '../../../machines/kit';
import type { Problem } from '../../../machines/kit';
import { useFlow } from '../../app/hosting/flows';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { Dialog } from '../../ui/Dialog';
import { ProblemList } from '../../ui/ProblemList';
import { Toggle } from '../../ui/Toggle';
import { keyOf } from '../content/scenario-list';
import type { ScenarioList } from '../content/scenario-list';
import { DrawMapButton } from '../editor/DrawMapButton';
import dialog from '../play/dialogs/PlayDialog.module.css';
import { keeping, sourceOf } from './choice';
import type { Choice } from './choice';
import { groupAt, rememberGroup } from './group';
import styles from './NewGameDialog.module.css';
import { PartyFields } from './PartyFields';
import panel from './ScenarioPanel.module.css';

export interface NewGameDialogProps {
  /** The match that is on the screen, which the fields start from. */
  readonly setup: PublicSetup;
  readonly scenarios: ScenarioList;
  readonly onNewGame: (choice: Choice) => void;
  /** Offers to play the chosen game in a room. */
  readonly onInvite?: (choice: Choice) => void;
  readonly onClose: () => void;
}

const MODES = [
  { value: 'play', label: 'Play' },
  { value: 'table', label: 'Table' },
] as const;

const MODE_TEXTS = {
  play: 'A whole game with turns, cards and trades, against bots or friends.',
  table: 'A free board for a group that keeps its own turns and cards.',
};

export function NewGameDialog(props: NewGameDialogProps): JSX.Element {
  const setup = untrack(() => props.setup);
  const current: ScenarioOption = { scenario: setup.scenario, listedAs: setup.listedAs };
  const { snapshot, send } = useFlow(
    newGameMachine.provide({
      actions: {
        startGame: ({ context }) => start(context, 'play'),
        layTable: ({ context }) => start(context, 'table'),
      },
    }),
    { input: { ...current, layout: setup.layout, group: groupAt(setup) } },
  );
  const chosen = (): NewGameContext => snapshot().context;
  const party = createMemo((): Party => partyFor(chosen().scenario, chosen().group));
  const whyNot = (): string | undefined =>
    snapshot().matches('play') ? whyNotSeats(party().seats) : undefined;

  // The game on the screen keeps its own scenario, even if the file has been edited since.
  const options = createMemo(() =>
    props.scenarios.listings.flatMap((listing) => {
      const option = keyOf(listing) === keyOf(props.scenarios.current) ? current : listing;
      return option.scenario
        ? { name: listing.name, listedAs: option.listedAs, scenario: option.scenario }
        : [];
    }),
  );

  const problems = (): Problem[] =>
    [props.scenarios, ...props.scenarios.listings].flatMap(({ problem }) => problem ?? []);

  function canKeepBoard({ scenario, layout }: NewGameContext): boolean {
    return scenario === setup.scenario && layout === 'shuffled' && setup.layout === 'shuffled';
  }

  function boardOf(context: NewGameContext): Choice {
    const board = { source: sourceOf(context), layout: context.layout };
    return context.keepsBoard && canKeepBoard(context) ? { ...board, ...keeping(setup) } : board;
  }

  function start(context: NewGameContext, mode: 'play' | 'table'): void {
    rememberGroup(context.group, mode);
    props.onNewGame({ ...boardOf(context), ...(mode === 'play' && { party: 'group' }) });
    props.onClose();
  }

  function invite(): void {
    rememberGroup(chosen().group);
    props.onInvite?.({ ...boardOf(chosen()), party: party() });
  }

  return (
    <Dialog
      title="New game"
      class={`${dialog.parchment} ${styles.dialog}`}
      onClose={props.onClose}
      actions={
        <>
          <p class={styles.warning} role="status">
            {whyNot()}
          </p>
          <Show when={props.onInvite && snapshot().matches('play')}>
            <Button icon={Users} onClick={invite}>
              Play with friends
            </Button>
          </Show>
          <Button
            look="primary"
            icon={Sailboat}
            autofocus
            whyNot={whyNot()}
            onClick={() => send({ type: 'START' })}
          >
            Start
          </Button>
        </>
      }
    >
      <div class={styles.line}>
        <Choices
          label="Mode"
          isLabelHidden
          options={MODES}
          value={snapshot().value}
          onChange={(mode) => send({ type: mode === 'play' ? 'FOR_PLAY' : 'FOR_TABLE' })}
        />
        <p>{MODE_TEXTS[snapshot().value]}</p>
      </div>
      <div class={styles.line}>
        <select
          class={panel.select}
          aria-label="Scenario"
          onChange={({ currentTarget: { selectedIndex } }) =>
            send({ type: 'CHOOSE_SCENARIO', ...(options()[selectedIndex] ?? current) })
          }
        >
          <For each={options()}>
            {({ name, scenario }) => (
              <option selected={scenario === chosen().scenario}>{name}</option>
            )}
          </For>
        </select>
        <Choices
          label="Layout"
          isLabelHidden
          options={layoutsOf(chosen().scenario).map((value) => ({
            value,
            label: capitalised(value),
          }))}
          value={chosen().layout}
          onChange={(layout) => send({ type: 'CHOOSE_LAYOUT', layout })}
        />
        <DrawMapButton />
        <Show when={canKeepBoard(chosen())}>
          <Toggle
            label="Keep this board"
            isOn={chosen().keepsBoard}
            onChange={(keepsBoard) => send({ type: 'KEEP_BOARD', keepsBoard })}
          />
        </Show>
      </div>
      <For each={problems()}>{(problem) => <ProblemList problem={problem} />}</For>
      <Show when={problems().length > 0}>
        <div class={styles.line}>
          <Button icon={RotateCw} onClick={props.scenarios.retry}>
            Retry
          </Button>
        </div>
      </Show>
      <Show when={snapshot().matches('play')}>
        <PartyFields
          party={party()}
          onSeatCount={(count) => send({ type: 'CHOOSE_SEAT_COUNT', count })}
          seatCounts={seatCounts(chosen().scenario)}
          onChange={(party) => send({ type: 'CHANGE_PARTY', party })}
        />
      </Show>
    </Dialog>
  );
}
