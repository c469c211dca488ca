import type { Component, JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';

export interface HowToPlayDialogProps {
  readonly rules: Component;
  readonly onClose: () => void;
}

export function HowToPlayDialog(props: HowToPlayDialogProps): JSX.Element {
  return (
    <Dialog
      title="How to play"
      onClose={props.onClose}
      actions={
        <Button look="primary" onClick={props.onClose}>
          Got it
        </Button>
      }
    >
      <props.rules />
    </Dialog>
  );
}
