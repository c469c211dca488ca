import type { LucideIcon } from 'lucide-solid';
import Brain from 'lucide-solid/icons/brain';
import Handshake from 'lucide-solid/icons/handshake';
import HeartCrack from 'lucide-solid/icons/heart-crack';
import PartyPopper from 'lucide-solid/icons/party-popper';
import Sparkles from 'lucide-solid/icons/sparkles';
import ThumbsUp from 'lucide-solid/icons/thumbs-up';
import MessageCircle from 'lucide-solid/icons/message-circle';
import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { REACTIONS } from '../../../machines/room';
import type { Reaction } from '../../../machines/room';
import { useDialog } from '../../app/hosting/dialog';
import { Button } from '../../ui/Button';
import type { ShownReaction } from '../visit/visit';
import styles from './Strip.module.css';

const LOOKS: Record<Reaction, { icon: LucideIcon; words: string }> = {
  applause: { icon: ThumbsUp, words: 'Well played!' },
  laugh: { icon: PartyPopper, words: 'Ha ha!' },
  wow: { icon: Sparkles, words: 'Wow!' },
  oops: { icon: HeartCrack, words: 'Oh no!' },
  thinking: { icon: Brain, words: 'Thinking…' },
  goodGame: { icon: Handshake, words: 'Good game!' },
};

export interface ReactionsProps {
  readonly shown: readonly ShownReaction[];
  readonly onReact: (reaction: Reaction) => void;
}

/** The few fixed things that can be said, and those that have just been. */
export function Reactions(props: ReactionsProps): JSX.Element {
  const menu = useDialog('Reactions');
  let opener: HTMLButtonElement | undefined;
  function close(): void {
    menu.close();
    opener?.focus();
  }
  return (
    <div class={styles.reactions} onKeyDown={(event) => event.key === 'Escape' && close()}>
      <Button
        ref={(button) => (opener = button)}
        look="quiet"
        icon={MessageCircle}
        aria-label="React"
        aria-expanded={menu.isOpen()}
        onClick={() => (menu.isOpen() ? menu.close() : menu.open())}
      />
      <div class={styles.popped}>
        <Show when={menu.isOpen()}>
          <div class={styles.menu}>
            <For each={REACTIONS}>
              {(reaction) => (
                <Button
                  icon={LOOKS[reaction].icon}
                  onClick={() => {
                    props.onReact(reaction);
                    close();
                  }}
                >
                  {LOOKS[reaction].words}
                </Button>
              )}
            </For>
          </div>
        </Show>
        <div class={styles.said} role="log" aria-label="Reactions">
          <For each={props.shown}>
            {({ name, reaction }) => (
              <p>
                <Dynamic component={LOOKS[reaction].icon} aria-hidden="true" />
                <span>
                  <bdi>{name}</bdi>: <b>{LOOKS[reaction].words}</b>
                </span>
              </p>
            )}
          </For>
        </div>
      </div>
    </div>
  );
}
