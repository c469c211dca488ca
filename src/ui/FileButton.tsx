import FolderOpen from 'lucide-solid/icons/folder-open';
import type { JSX } from 'solid-js';
import { Button } from './Button';
import type { ButtonProps } from './Button';

export interface FileButtonProps extends Pick<
  ButtonProps,
  'look' | 'icon' | 'class' | 'whyNot' | 'onRefused'
> {
  readonly label: string;
  readonly accept?: string;
  readonly multiple?: boolean;
  /** Picks a folder, and gives every file in it. */
  readonly isForFolder?: boolean;
  readonly onFiles: (files: [File, ...File[]]) => void;
}

export function FileButton(props: FileButtonProps): JSX.Element {
  let input: HTMLInputElement | undefined;

  function takeFiles(picker: HTMLInputElement): void {
    const [first, ...others] = picker.files ?? [];
    // Emptied, so that the same file can be picked again once it is mended.
    picker.value = '';
    if (first) {
      props.onFiles([first, ...others]);
    }
  }

  return (
    <>
      <Button
        look={props.look}
        icon={props.icon ?? FolderOpen}
        class={props.class}
        whyNot={props.whyNot}
        onRefused={props.onRefused}
        onClick={() => input?.click()}
      >
        {props.label}
      </Button>
      <input
        ref={(element) => (input = Object.assign(element, { webkitdirectory: props.isForFolder }))}
        type="file"
        hidden
        accept={props.accept}
        multiple={props.multiple}
        onChange={(event) => takeFiles(event.currentTarget)}
      />
    </>
  );
}
