import type { LucideIcon } from 'lucide-solid';
import Check from 'lucide-solid/icons/check';
import Flag from 'lucide-solid/icons/flag';
import Pause from 'lucide-solid/icons/pause';
import Play from 'lucide-solid/icons/play';
import Printer from 'lucide-solid/icons/printer';
import Redo from 'lucide-solid/icons/redo-2';
import Replace from 'lucide-solid/icons/refresh-cw';
import SkipForward from 'lucide-solid/icons/skip-forward';
import Undo from 'lucide-solid/icons/undo-2';
import X from 'lucide-solid/icons/x';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { DeskAct, DeskView } from '../../../machines/kit';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Toggle } from '../../ui/Toggle';
import { useDialog } from '../hosting/dialog';
import { announce } from '../messages/announce';
import styles from './Desk.module.css';
import { Scores } from './Scores';
import SummaryDialog from './SummaryDialog';

const WHY_NOT: Partial<Record<DeskAct['type'], string>> = {
  JUDGE: 'No person is to answer now.',
  UNDO: 'There is no move to take back.',
  REDO: 'Nothing has been taken back.',
  SKIP_PUZZLE: 'No puzzle can be skipped now.',
  REPLACE_PUZZLE: 'No puzzle can be replaced now, or the list has none to spare.',
};

export interface DeskProps {
  /** The game's, for the summary. */
  readonly title: string;
  readonly view: DeskView;
  /** Only where nobody else is looking: in a presenter's window, or on a host's own phone. */
  readonly answers?: { readonly areShown: boolean; readonly onChange: (areShown: boolean) => void };
  readonly onAct: (act: DeskAct) => void;
  /** Goes at the bottom. */
  readonly children?: JSX.Element;
}

/** All that a host can do to a game. */
export function Desk(props: DeskProps): JSX.Element {
  const ending = useDialog('End early');
  const summary = useDialog('Summary');
  const whyNot = (type: DeskAct['type']): string | undefined =>
    props.view.open.includes(type) ? undefined : (WHY_NOT[type] ?? 'No game is being played.');

  const button = (act: DeskAct, icon: LucideIcon, label: string, look?: string): JSX.Element => (
    <Show when={props.view.all.includes(act.type) || props.view.open.includes(act.type)}>
      <Button
        class={look}
        icon={icon}
        whyNot={whyNot(act.type)}
        onRefused={announce}
        onClick={() => (act.type === 'END_EARLY' ? ending.open() : props.onAct(act))}
      >
        {label}
      </Button>
    </Show>
  );

  return (
    <div class={styles.desk}>
      <Show when={props.view.hasSecrets && props.answers}>
        {(answers) => (
          <div class={styles.answer}>
            <Toggle
              label="Show me the answers"
              isOn={answers().areShown}
              onChange={(isOn) => answers().onChange(isOn)}
            />
            <Index
              each={props.view.secrets}
              fallback={
                <p>
                  {answers().areShown
                    ? 'Nothing is being asked.'
                    : 'Leave this off if you are playing too, or if others can see this screen.'}
                </p>
              }
            >
              {(secret) => (
                <p>
                  <bdi>{secret().label}</bdi> <strong dir="auto">{secret().text}</strong>
                </p>
              )}
            </Index>
          </div>
        )}
      </Show>
      <div class={styles.pair}>
        {button({ type: 'JUDGE', isRight: true }, Check, 'Right', styles.right)}
        {button({ type: 'JUDGE', isRight: false }, X, 'Wrong', styles.wrong)}
        {button({ type: 'UNDO' }, Undo, 'Undo')}
        {button({ type: 'REDO' }, Redo, 'Redo')}
      </div>
      <Scores view={props.view} onAct={props.onAct} />
      <div class={styles.pair}>
        {button({ type: 'SKIP_PUZZLE' }, SkipForward, 'Skip puzzle')}
        {button({ type: 'REPLACE_PUZZLE' }, Replace, 'Replace')}
        <Show
          when={props.view.open.includes('RESUME')}
          fallback={button({ type: 'PAUSE' }, Pause, 'Pause')}
        >
          {button({ type: 'RESUME' }, Play, 'Resume')}
        </Show>
        {button({ type: 'END_EARLY' }, Flag, 'End early')}
      </div>
      <Button icon={Printer} look={props.view.winners ? 'primary' : 'plain'} onClick={summary.open}>
        Summary
      </Button>
      {props.children}
      <Show when={summary.isOpen()}>
        <SummaryDialog title={props.title} view={props.view} onClose={summary.close} />
      </Show>
      <Show when={ending.isOpen()}>
        <ConfirmDialog
          title="End the game now?"
          text="The scores stand as they are, and the leader wins."
          confirmLabel="End it"
          onConfirm={() => {
            ending.close();
            props.onAct({ type: 'END_EARLY' });
          }}
          onCancel={ending.close}
        />
      </Show>
    </div>
  );
}
