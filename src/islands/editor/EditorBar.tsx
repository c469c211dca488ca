import Check from 'lucide-solid/icons/circle-check';
import Download from 'lucide-solid/icons/download';
import FilePlus from 'lucide-solid/icons/file-plus';
import Redo from 'lucide-solid/icons/redo';
import Sailboat from 'lucide-solid/icons/sailboat';
import Save from 'lucide-solid/icons/save';
import Share from 'lucide-solid/icons/share-2';
import Undo from 'lucide-solid/icons/undo';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import type { ButtonProps } from '../../ui/Button';
import styles from './EditorBar.module.css';

type Command = 'NEW' | 'UNDO' | 'REDO' | 'SAVE' | 'SHARE' | 'EXPORT' | 'PLAY';

export interface EditorBarProps {
  readonly name: string;
  readonly isSaved: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Why the map cannot leave the editor yet. */
  readonly whyNot?: string;
  readonly onCommand: (type: Command) => void;
  readonly onRefused: (reason: string) => void;
}

export function EditorBar(props: EditorBarProps): JSX.Element {
  function CommandButton(
    own: Pick<ButtonProps, 'icon' | 'whyNot' | 'class'> & { command: Command; label: string },
  ): JSX.Element {
    return (
      <Button
        icon={own.icon}
        class={own.class}
        title={own.label}
        whyNot={own.whyNot}
        onRefused={props.onRefused}
        onClick={() => props.onCommand(own.command)}
      >
        <span>{own.label}</span>
      </Button>
    );
  }

  return (
    <div class={styles.bar} role="group" aria-label="Map commands">
      <CommandButton command="NEW" label="New map" icon={FilePlus} />
      <CommandButton
        command="UNDO"
        label="Undo"
        icon={Undo}
        whyNot={props.canUndo ? undefined : 'There is nothing to undo.'}
      />
      <CommandButton
        command="REDO"
        label="Redo"
        icon={Redo}
        whyNot={props.canRedo ? undefined : 'There is nothing to redo.'}
      />
      <p class={styles.name}>{props.name}</p>
      <CommandButton
        command="SAVE"
        label={props.isSaved ? 'Saved' : 'Save'}
        icon={props.isSaved ? Check : Save}
        whyNot={props.whyNot}
      />
      <CommandButton command="SHARE" label="Share" icon={Share} whyNot={props.whyNot} />
      <CommandButton command="EXPORT" label="Export" icon={Download} whyNot={props.whyNot} />
      <CommandButton
        command="PLAY"
        label="Play"
        icon={Sailboat}
        class={styles.play}
        whyNot={props.whyNot}
      />
    </div>
  );
}
