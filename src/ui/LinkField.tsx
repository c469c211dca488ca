import Check from 'lucide-solid/icons/check';
import Copy from 'lucide-solid/icons/copy';
import { createSignal } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from './Button';
import styles from './LinkField.module.css';

export interface LinkFieldProps {
  readonly label: string;
  readonly link: string;
}

/** A link to pass on. It copies through the selection, since a plain http address has no clipboard API. */
export function LinkField(props: LinkFieldProps): JSX.Element {
  const [copied, setCopied] = createSignal<string>();
  let field: HTMLInputElement | undefined;
  function copy(): void {
    field?.select();
    setCopied(document.execCommand('copy') ? props.link : undefined);
  }
  return (
    <div class={styles.link}>
      <input
        ref={(input) => (field = input)}
        aria-label={props.label}
        readOnly
        value={props.link}
        onFocus={() => field?.select()}
      />
      <Button icon={copied() === props.link ? Check : Copy} onClick={copy}>
        {copied() === props.link ? 'Copied' : 'Copy'}
      </Button>
    </div>
  );
}
