import type { Snapshot } from '../../machines/kit';
import { isWon, swapPartner } from '../../machines/witch';
import type { Outcome, Table, WitchTypes } from '../../machines/witch';
import { announce } from '../app/messages/announce';
import type { MatchView } from '../app/hosting/match-source';
import { playSound } from '../app/sound/sound';
import { lastNamed, resultOf } from './connect';
import { keepIfBest } from './remembered';
import { SOUNDS } from './sounds';
import { faceText, placeText, statusText } from './words';

/** What a sighted player sees happen, beyond the status line. */
function details(outcome: Outcome, snapshot: Snapshot<Table>): string[] {
  const table = snapshot.context;
  const { targets } = table;
  const place = (square: number): string => placeText(table, square);
  switch (outcome) {
    case 'named':
      return [lastNamed(snapshot)?.description ?? ''];
    case 'peeked':
      return targets.map((square) => `${place(square)}: ${faceText(table, square)}`);
    case 'swapped':
      return targets
        .filter((_, index) => index % 2 === 0)
        .map(
          (one) => `${place(one)} changes places with ${place(swapPartner(targets, one) ?? one)}.`,
        );
    case 'redone':
      return targets.map((square) => `${place(square)} is covered.`);
    default:
      return [];
  }
}

function announcement(outcome: Outcome, snapshot: Snapshot<Table>): string {
  const table = snapshot.context;
  if (outcome === 'turned') {
    const square = table.turned.at(-1) ?? table.spent.at(-1);
    return square === undefined ? '' : faceText(table, square);
  }
  const score = table.gain === 0 ? [] : [`Score ${table.scores[table.seat]}.`];
  return [statusText(snapshot), ...details(outcome, snapshot), ...score].join(' ');
}

/** Sound, announcements and the best score follow live play only, never a replay. */
export function followCues(view: MatchView<WitchTypes>): void {
  view.onCue(({ type }) => {
    const snapshot = view.snapshot();
    playSound(SOUNDS[type]);
    announce(announcement(type, snapshot));
    // Kept with the last name, as a reload in the pause after it would miss the cue for the win.
    if (type === 'named' && isWon(snapshot.context)) {
      keepIfBest(snapshot.context.setup, resultOf(snapshot));
    }
  });
}
