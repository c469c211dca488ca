import Sailboat from 'lucide-solid/icons/sailboat';
import { createSignal, For, onMount, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { LAYOUTS, whyNotLayout } from '../../../machines/islands';
import type { IslandsSetup, Layout, Scenario } from '../../../machines/islands';
import { problemOf } from '../../../machines/kit';
import type { Problem } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { Dialog } from '../../ui/Dialog';
import { ProblemList } from '../../ui/ProblemList';
import { Toggle } from '../../ui/Toggle';
import { capitalised } from '../names';
import sheet from '../play/dialogs/PlayDialog.module.css';
import { choiceOf, keeping, listScenarios } from './choice';
import type { Choice, Source } from './choice';
import styles from './NewGameDialog.module.css';
import { partyFor, seatCounts, whyNotSeats } from './party';
import { PartyFields } from './PartyFields';
import panel from './ScenarioPanel.module.css';

export interface NewGameDialogProps {
  /** The match that is on the screen, which the fields start from. */
  readonly setup: IslandsSetup;
  /** Whether a new game would throw any moves away. */
  readonly isInPlay?: boolean;
  readonly onNewGame: (choice: Choice) => void;
  readonly onClose: () => void;
}

interface ScenarioOption {
  readonly source: Source;
  readonly scenario: Scenario;
}

const MODES = [
  { value: 'play', label: 'Play' },
  { value: 'table', label: 'Table' },
] as const;

const MODE_TEXTS = {
  play: 'A whole game with turns, cards and trades, against bots or friends.',
  table: 'A free board for a group that keeps its own turns and cards.',
};

/** Sets up a whole game, or a board for the table. Nothing changes until Start. */
export function NewGameDialog(props: NewGameDialogProps): JSX.Element {
  const setup = untrack(() => props.setup);
  const before = choiceOf(setup);
  const current: ScenarioOption = { source: before.source, scenario: setup.scenario };
  const [options, setOptions] = createSignal([current]);
  const [chosen, setChosen] = createSignal(current);
  const [mode, setMode] = createSignal<'play' | 'table'>('play');
  const [layout, setLayout] = createSignal(before.layout);
  const [party, setParty] = createSignal(before.party ?? partyFor(setup.scenario));
  const [problems, setProblems] = createSignal<readonly Problem[]>([]);
  const [isKept, setKept] = createSignal(true);
  const canKeep = (): boolean =>
    chosen() === current && layout() === 'shuffled' && setup.layout === 'shuffled';
  const layouts = (): Layout[] => LAYOUTS.filter((one) => !whyNotLayout(chosen().scenario, one));
  const whyNot = (): string | undefined =>
    mode() === 'play' ? whyNotSeats(party().seats) : undefined;

  onMount(async () => {
    try {
      const listings = await listScenarios();
      setProblems(listings.flatMap(({ problem }) => problem ?? []));
      const listed = listings.flatMap(({ listedAs, scenario }) => {
        if (listedAs === setup.listedAs) {
          return current;
        }
        return scenario ? { source: { listedAs }, scenario } : [];
      });
      setOptions(listed.includes(current) ? listed : [...listed, current]);
    } catch (error) {
      setProblems([problemOf(error)]);
    }
  });

  function choose(next: ScenarioOption = current): void {
    setChosen(next);
    setParty(partyFor(next.scenario, party()));
    setLayout(layouts().includes(layout()) ? layout() : (layouts()[0] ?? layout()));
  }

  function start(): void {
    const board = {
      source: chosen().source,
      layout: layout(),
      ...(canKeep() && isKept() && keeping(setup)),
    };
    const seats = party().seats.map((seat) => ({ ...seat, name: seat.name.trim() }));
    props.onNewGame(mode() === 'play' ? { ...board, party: { ...party(), seats } } : board);
    props.onClose();
  }

  return (
    <Dialog
      title="New game"
      class={`${sheet.sheet} ${styles.dialog}`}
      onClose={props.onClose}
      actions={
        <>
          <p class={styles.warning} role="status">
            {whyNot() ?? (props.isInPlay && 'The game on the board will be lost.')}
          </p>
          <Button look="primary" icon={Sailboat} autofocus whyNot={whyNot()} onClick={start}>
            Start
          </Button>
        </>
      }
    >
      <div class={styles.line}>
        <Choices label="Mode" isLabelHidden options={MODES} value={mode()} onChange={setMode} />
        <p>{MODE_TEXTS[mode()]}</p>
      </div>
      <div class={styles.line}>
        <select
          class={panel.select}
          aria-label="Scenario"
          onChange={(event) => choose(options()[event.currentTarget.selectedIndex])}
        >
          <For each={options()}>
            {(one) => <option selected={one === chosen()}>{one.scenario.name}</option>}
          </For>
        </select>
        <Choices
          label="Layout"
          isLabelHidden
          options={layouts().map((value) => ({ value, label: capitalised(value) }))}
          value={layout()}
          onChange={setLayout}
        />
        <Show when={canKeep()}>
          <Toggle label="Keep this board" isOn={isKept()} onChange={setKept} />
        </Show>
      </div>
      <For each={problems()}>{(problem) => <ProblemList problem={problem} />}</For>
      <Show when={mode() === 'play'}>
        <PartyFields
          party={party()}
          seatCounts={seatCounts(chosen().scenario)}
          onChange={setParty}
        />
      </Show>
    </Dialog>
  );
}
