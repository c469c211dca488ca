import type { LucideIcon } from 'lucide-solid';
import { createMemo, Show, splitProps } from 'solid-js';
import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import styles from './Button.module.css';

export interface ButtonProps extends Omit<
  JSX.ButtonHTMLAttributes<HTMLButtonElement>,
  'onClick' | 'disabled'
> {
  readonly look?: 'primary' | 'plain' | 'quiet';
  readonly icon?: LucideIcon;
  /** Why the button cannot be used now. It then stays in reach of the keyboard, and says so. */
  readonly whyNot?: string;
  readonly onClick?: () => void;
  /** Called in place of `onClick` while there is a `whyNot`. */
  readonly onRefused?: (reason: string) => void;
}

export function Button(props: ButtonProps): JSX.Element {
  const [own, rest] = splitProps(props, [
    'look',
    'icon',
    'whyNot',
    'onClick',
    'onRefused',
    'class',
    'title',
    'children',
  ]);
  const whyNot = createMemo(() => own.whyNot);

  function press(event: MouseEvent): void {
    const reason = whyNot();
    if (reason === undefined) {
      own.onClick?.();
    } else {
      event.preventDefault();
      own.onRefused?.(reason);
    }
  }

  return (
    <button
      type="button"
      {...rest}
      class={[styles.button, styles[own.look ?? 'plain'], own.class].join(' ')}
      aria-disabled={whyNot() === undefined ? undefined : true}
      title={whyNot() ?? own.title}
      onClick={press}
    >
      <Show when={own.icon}>{(icon) => <Dynamic component={icon()} aria-hidden="true" />}</Show>
      {own.children}
    </button>
  );
}
