import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import type { Accessor } from 'solid-js';
import { eventFor } from '../../../machines/islands';
import type { GameEvent, PlayView } from '../../../machines/islands';
import { isPassedRound } from '../../../machines/shell';
import { announce, retract } from '../../app/messages/announce';
import { playSound } from '../../app/sound/sound';
import type { ModeProps } from '../play/mode-props';
import { askedOf } from '../play/connect';
import { soundOf } from './event-sounds';
import { eventText } from './event-text';
import { RATTLE } from './sounds';

/** What an event sets off outlasts a turn, so on a shared screen it is heard without its secret. */
export function onEvent(screen: ModeProps<PlayView>, listener: (event: GameEvent) => void): void {
  screen.source.onCue((cue) => {
    if ('seat' in cue) {
      listener(isPassedRound(screen.view) && !screen.source.isInRoom ? eventFor(cue, null) : cue);
    }
  });
}

/** Gives a game its sounds and its announcements. */
export function useVoice(screen: ModeProps<PlayView>, task: Accessor<string>): void {
  onEvent(screen, (event) => {
    const { seat, seats, standings, position } = screen.view;
    announce(eventText(event, { seats, standings, tiles: position.board.tiles }));
    playSound(soundOf(event, seat));
  });

  const isRolling = createMemo(() => screen.view.phase === 'rolling');
  const rattle = (): unknown => isRolling() && screen.controls && playSound(RATTLE);
  createEffect(on(isRolling, rattle, { defer: true }));

  // A task tells what a hand can afford, so it leaves the page when it is over.
  const ownTask = createMemo(() => askedOf(screen.view) && task());
  createEffect(() => {
    const text = ownTask();
    if (text) {
      announce(text);
      onCleanup(() => retract(text));
    }
  });
}
