import Bot from 'lucide-solid/icons/bot';
import Ellipsis from 'lucide-solid/icons/ellipsis';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { BotName } from '../../../../machines/islands';
import { capitalised } from '../../../../machines/kit';
import { botName } from '../../feedback/names';
import styles from './BotBadge.module.css';

export interface BotBadgeProps {
  readonly bot: BotName;
  readonly isThinking: boolean;
}

export function BotBadge(props: BotBadgeProps): JSX.Element {
  const label = (): string => `${botName(props.bot)}${props.isThinking ? ', thinking' : ''}`;
  return (
    <span
      class={styles.badge}
      role="img"
      aria-label={label()}
      title={label()}
      data-thinking={props.isThinking}
    >
      <Show when={props.isThinking} fallback={<Bot />}>
        <Ellipsis stroke-width={4} />
      </Show>
      {capitalised(props.bot)}
    </span>
  );
}
