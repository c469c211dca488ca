import Play from 'lucide-solid/icons/play';
import Settings from 'lucide-solid/icons/settings';
import Users from 'lucide-solid/icons/users';
import { Match, onCleanup, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { titleMachine } from '../../../machines/wheel';
import type { Seat } from '../../../machines/wheel';
import { useFlow } from '../../app/hosting/flows';
import { Button } from '../../ui/Button';
import { isFocusOutsidePlay } from '../../ui/input/focus';
import { onNeed } from '../../ui/on-need';
import { Curtain } from '../art/Curtain';
import { Logo } from '../art/Logo';
import styles from '../art/screens.module.css';
import { sourceOf } from '../content/source-of';
import { withDifficulty } from './choice';
import type { WheelChoice } from './choice';
import { RepeatDialog } from './RepeatDialog';
import { SeatsDialog } from './SeatsDialog';
import { SettingsDialog } from './SettingsDialog';
import { ShowSetup } from './ShowSetup';

const ListsDialog = onNeed(async () => ({
  default: (await import('../content/ListsDialog')).ListsDialog,
}));

export interface TitleScreenProps {
  readonly choice: WheelChoice;
  /** Says that a short list has shortened the game. */
  readonly note?: string;
  /** Set if the show would repeat puzzles: how many of the list have not been played. */
  readonly unplayedLeft?: number | null;
  readonly whyReadOnly?: string;
  readonly onChange: (changes: Partial<WheelChoice>) => void;
  readonly onInvite?: () => void;
  readonly onStart: () => void;
}

export function TitleScreen(props: TitleScreenProps): JSX.Element {
  const { snapshot, send, actor } = useFlow(titleMachine);
  actor.on('started', () => props.onStart());
  const close = (): void => send({ type: 'CLOSE' });

  function takeSeats(seats: Seat[]): void {
    close();
    if (JSON.stringify(seats) !== JSON.stringify(props.choice.seats)) {
      props.onChange({ seats });
    }
  }

  function takePaste(event: ClipboardEvent): void {
    const paste = sourceOf(event.clipboardData);
    if (paste && !props.whyReadOnly && !isFocusOutsidePlay()) {
      send({ type: 'PASTE', paste });
    }
  }
  // On the window, as is the lists' own listener: one that is added during a paste then misses it.
  window.addEventListener('paste', takePaste);
  onCleanup(() => window.removeEventListener('paste', takePaste));

  return (
    <Curtain gesture="talk">
      <div class={styles.logo}>
        <Logo />
      </div>
      <div class={styles.buttons}>
        <Button
          class={styles.main}
          icon={Play}
          data-takes-focus
          whyNot={props.whyReadOnly}
          onClick={() =>
            send({ type: 'START', repeatsPuzzles: typeof props.unplayedLeft === 'number' })
          }
        >
          Start Game
        </Button>
        <Show when={props.onInvite}>
          <Button class={styles.other} icon={Users} onClick={props.onInvite}>
            Play with friends
          </Button>
        </Show>
        <Button
          class={styles.other}
          icon={Settings}
          whyNot={props.whyReadOnly}
          onClick={() => send({ type: 'OPEN_SETTINGS' })}
        >
          Settings
        </Button>
      </div>
      <ShowSetup
        choice={props.choice}
        whyReadOnly={props.whyReadOnly}
        onChange={props.onChange}
        onOpenPlayers={() => send({ type: 'OPEN_PLAYERS' })}
        onOpenLists={() => send({ type: 'OPEN_LISTS' })}
      />
      <Show when={props.note}>
        <p class={styles.line} role="status">
          {props.note}
        </p>
      </Show>
      <Switch>
        <Match when={snapshot().matches('confirmingRepeat')}>
          <RepeatDialog
            unplayedLeft={props.unplayedLeft ?? 0}
            onRepeat={() => send({ type: 'CONFIRM' })}
            onOpenLists={() => send({ type: 'OPEN_LISTS' })}
            onClose={close}
          />
        </Match>
        <Match when={snapshot().matches('settings')}>
          <SettingsDialog
            difficulty={props.choice.difficulty}
            onDifficulty={(difficulty) => props.onChange(withDifficulty(props.choice, difficulty))}
            onClose={close}
          />
        </Match>
        <Match when={snapshot().matches('players')}>
          <SeatsDialog
            seats={props.choice.seats}
            difficulty={props.choice.difficulty}
            onDone={takeSeats}
          />
        </Match>
        <Match when={snapshot().matches('lists')}>
          <ListsDialog
            listId={props.choice.listId}
            source={snapshot().context.paste ?? undefined}
            onChange={(listId) => props.onChange({ listId })}
            onClose={close}
          />
        </Match>
      </Switch>
    </Curtain>
  );
}
