import type { LucideIcon } from 'lucide-solid';
import { Show, splitProps } from 'solid-js';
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

  function press(event: MouseEvent): void {
    if (own.whyNot === undefined) {
      own.onClick?.();
    } else {
      event.preventDefault();
      own.onRefused?.(own.whyNot);
    }
  }

  return (
    <button
      type="button"
      {...rest}
      class={[styles.button, styles[own.look ?? 'plain'], own.class].join(' ')}
      aria-disabled={own.whyNot === undefined ? undefined : true}
      title={own.whyNot ?? own.title}
      onClick={press}
    >
      <Show when={own.icon}>{(icon) => <Dynamic component={icon()} aria-hidden="true" />}</Show>
      {own.children}
    </button>
  );
}
