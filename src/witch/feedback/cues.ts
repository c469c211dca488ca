import { swapPartner } from '../../../machines/witch';
import type { Outcome, WitchTypes, WitchView } from '../../../machines/witch';
import type { Source } from '../../app/hosting/screen';
import { announce } from '../../app/messages/announce';
import { playSound } from '../../app/sound/sound';
import { SOUNDS } from './sounds';
import { faceText, placeText, squareText, statusText } from './words';

/** What a sighted player sees happen, beyond the status line. */
function details(outcome: Outcome, view: WitchView): string[] {
  const { targets } = view;
  const place = (square: number): string => placeText(view, square);
  switch (outcome) {
    case 'named':
      return view.named
        .slice(-1)
        .map(({ name, match, description }) => (match ? `${name}: ${match}.` : description));
    case 'ruled':
      return view.seats.map(({ name }, seat) => `${name}: ${view.scores[seat]}.`);
    case 'peeked':
      return targets.map((square) => squareText(view, square));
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

function announcement(outcome: Outcome, view: WitchView): string {
  if (outcome === 'turned') {
    const square = view.turned.at(-1) ?? view.acting;
    return square === null ? '' : faceText(view.squares[square]?.face);
  }
  const score = view.gain === 0 ? [] : [`Score ${view.scores[view.turn]}.`];
  return [statusText(view), ...details(outcome, view), ...score].join(' ');
}

/** Sounds and announces each outcome. */
export function followCues(source: Source<WitchTypes>): void {
  source.onCue(({ type }) => {
    playSound(SOUNDS[type]);
    announce(announcement(type, source.view()));
  });
}
