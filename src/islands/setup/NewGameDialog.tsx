import RotateCw from 'lucide-solid/icons/rotate-cw';
import Sailboat from 'lucide-solid/icons/sailboat';
import Users from 'lucide-solid/icons/users';
import { dequal } from 'dequal';
import { createMemo, For, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import {
  dealPlay,
  isSameScenario,
  newGameMachine,
  partyFor,
  scenarioAsLaid,
  seatCounts,
  whyNotSeats,
} from '../../../machines/islands';
import type { IslandsSetup, NewGameContext, Party, PublicSetup } from '../../../machines/islands';
import { problemOf } from '../../../machines/kit';
import type { Problem } from '../../../machines/kit';
import { onChange } from '../../app/hosting/changes';
import { useFlow } from '../../app/hosting/flows';
import { Button } from '../../ui/Button';
import { Choices } from '../../ui/Choices';
import { Dialog } from '../../ui/Dialog';
import { ProblemList } from '../../ui/ProblemList';
import type { ScenarioList } from '../content/scenario-list';
import { DrawMapButton } from '../editor/DrawMapButton';
import dialog from '../play/dialogs/PlayDialog.module.css';
import { BoardFields } from './BoardFields';
import { dealBoard, keeping, sourceOf } from './choice';
import type { Choice } from './choice';
import { groupToEdit, holdGroup, rememberGroup } from './group';
import styles from './NewGameDialog.module.css';
import { PartyFields } from './PartyFields';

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

const SAMPLE_SEED = 1;

/** A score may be out of reach on a small board, which is better said before Start. */
function whyNotDealt(sample: IslandsSetup, party: Party): string | undefined {
  try {
    dealPlay(sample, party, SAMPLE_SEED);
    return undefined;
  } catch (error) {
    const [cause = ''] = problemOf(error).causes;
    return cause.startsWith('targetScore')
      ? `Nobody can reach ${party.house.targetScore} points on this board.`
      : `This board is too small for ${party.seats.length} players.`;
  }
}

export function NewGameDialog(props: NewGameDialogProps): JSX.Element {
  const setup = untrack(() => props.setup);
  const { snapshot, send } = useFlow(
    newGameMachine.provide({
      actions: {
        startGame: ({ context }) => start(context, 'play'),
        layTable: ({ context }) => start(context, 'table'),
      },
    }),
    { input: { ...setup, group: groupToEdit(setup) } },
  );
  const chosen = (): NewGameContext => snapshot().context;
  const isForPlay = (): boolean => snapshot().matches('play');
  const party = createMemo(() => partyFor(chosen().scenario, chosen().group));
  onChange(
    () => chosen().group,
    () => holdGroup(chosen().group),
  );

  // The scenario of a generated board has lost its fixed map, which the list still has.
  const listed = createMemo(
    () =>
      props.scenarios.listings.find(({ scenario, listedAs }) =>
        scenario ? isSameScenario({ scenario, listedAs }, chosen()) : false,
      )?.scenario ?? chosen().scenario,
  );
  const board = createMemo(() => boardOf(chosen()), undefined, { equals: dequal });
  const sample = createMemo(() => dealBoard(listed(), board(), SAMPLE_SEED));
  const whyNotRoom = createMemo(() => (isForPlay() ? whyNotDealt(sample(), party()) : undefined));
  const whyNot = (): string | undefined =>
    isForPlay() ? (whyNotSeats(party().seats) ?? whyNotRoom()) : undefined;

  const problems = (): Problem[] =>
    [props.scenarios, ...props.scenarios.listings].flatMap(({ problem }) => problem ?? []);

  function canKeepBoard(context: NewGameContext): boolean {
    return (
      isSameScenario(context, setup) &&
      dequal(context.scenario.generate, setup.scenario.generate) &&
      [context, setup].every(({ layout }) => layout === 'shuffled')
    );
  }

  function boardOf(context: NewGameContext): Choice {
    const { layout, scenario, keepsBoard } = context;
    const kept = keepsBoard && canKeepBoard(context) ? keeping(setup) : {};
    const source = sourceOf({ ...context, scenario: listed() });
    return { source, layout, world: scenario.generate, ...kept };
  }

  function start(context: NewGameContext, mode: 'play' | 'table'): void {
    rememberGroup(context.group, mode);
    props.onNewGame({ ...boardOf(context), ...(mode === 'play' && { party: 'group' }) });
    props.onClose();
  }

  function invite(): void {
    rememberGroup(chosen().group);
    // A room deals for itself, so a board to keep goes there as a fixed one.
    const fixed: Choice = { source: { scenario: scenarioAsLaid(sample()) }, layout: 'fixed' };
    props.onInvite?.({ ...(board().kept ? fixed : board()), party: party() });
  }

  return (
    <Dialog
      title="New game"
      class={`${dialog.parchment} ${styles.dialog} ${isForPlay() ? styles.wide : ''}`}
      onClose={props.onClose}
      actions={
        <>
          <p class={styles.warning} role="status">
            {whyNot()}
          </p>
          <Show when={props.onInvite && isForPlay()}>
            <Button icon={Users} whyNot={whyNotRoom()} onClick={invite}>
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
        <DrawMapButton />
      </div>
      <For each={problems()}>{(problem) => <ProblemList problem={problem} />}</For>
      <Show when={problems().length > 0}>
        <div class={styles.line}>
          <Button icon={RotateCw} onClick={props.scenarios.retry}>
            Retry
          </Button>
        </div>
      </Show>
      <div class={styles.columns}>
        <fieldset class={`${styles.group} ${styles.board}`}>
          <legend>Board</legend>
          <BoardFields
            chosen={chosen()}
            sample={sample()}
            playerCount={isForPlay() ? party().seats.length : chosen().scenario.players}
            scenarios={props.scenarios}
            canKeepBoard={canKeepBoard(chosen())}
            send={send}
          />
        </fieldset>
        <Show when={isForPlay()}>
          <PartyFields
            party={party()}
            seatCounts={seatCounts(chosen().scenario)}
            onSeatCount={(count) => send({ type: 'CHOOSE_SEAT_COUNT', count })}
            onChange={(changed) => send({ type: 'CHANGE_PARTY', party: changed })}
          />
        </Show>
      </div>
    </Dialog>
  );
}
