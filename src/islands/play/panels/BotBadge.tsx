import Bot from 'lucide-solid/icons/bot';
import Ellipsis from 'lucide-solid/icons/ellipsis';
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
      {props.isThinking ? <Ellipsis stroke-width={4} /> : <Bot />}
      {capitalised(props.bot)}
    </span>
  );
}
