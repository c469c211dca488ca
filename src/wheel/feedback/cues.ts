import { BLANK, inWords } from '../../../machines/wheel';
import type { RoundView, WheelCue, WheelTypes, WheelView } from '../../../machines/wheel';
import type { Source } from '../../app/hosting/screen';
import { announce } from '../../app/messages/announce';
import { playSound } from '../../app/sound/sound';
import type { Note } from '../../app/sound/sound';
import { isClue } from './clues';
import { SOUNDS } from './sounds';
import { sayWinners } from './names';
import { remarkOn } from './remarks';

const CELLS_PER_READING = 4;

const CUE_SOUNDS: Partial<Record<WheelCue['type'], readonly Note[]>> = {
  tossUpOpened: SOUNDS.fanfare,
  tieBreakOpened: SOUNDS.fanfare,
  finalSpinOpened: SOUNDS.bell,
  bonusOpened: SOUNDS.fanfare,
  spun: SOUNDS.wheelStart,
  hit: SOUNDS.hit,
  missed: SOUNDS.miss,
  guessedWrong: SOUNDS.miss,
  lostTurn: SOUNDS.miss,
  bankrupt: SOUNDS.bankrupt,
  wonPrize: SOUNDS.fanfare,
  solved: SOUNDS.audience,
  cellTurned: SOUNDS.cell,
  buzzed: SOUNDS.buzz,
  spinAgain: SOUNDS.miss,
  valueFixed: SOUNDS.hit,
  categoryPicked: SOUNDS.cell,
  lettersGiven: SOUNDS.hit,
  picksShown: SOUNDS.hit,
  guessingBegan: SOUNDS.bell,
  timeUp: SOUNDS.timeUp,
  gameEnded: SOUNDS.audience,
};

/** After these, a screen reader hears the whole board. */
const BOARD_CUES: readonly WheelCue['type'][] = [
  'opened',
  'tossUpOpened',
  'tieBreakOpened',
  'finalSpinOpened',
  'hit',
  'buzzed',
  'lettersGiven',
  'picksShown',
];

/** A toss-up's cells come too fast for the whole board to be read after each. */
function sayTurnedCell(round: RoundView): string | undefined {
  const turned = round.log.filter(({ type }) => type === 'cellTurned').length;
  return turned % CELLS_PER_READING === 0 ? spellBoard(round) : undefined;
}

function spellBoard(round: RoundView): string {
  const words = round.board
    .split(' ')
    .map((word) => [...word].map((cell) => (cell === BLANK ? 'blank' : cell)).join(' '));
  return `The board reads: ${words.join('; ')}.`;
}

function sayResult({ standings, seats, plan }: WheelView): string {
  const leaders = standings.filter(({ place }) => place === 1);
  const names = leaders.map(({ seat }) => seats[seat]?.name ?? '');
  return `${sayWinners(names, 'the game')} The top total is ${inWords(leaders[0]?.total ?? 0, plan.unit)}.`;
}

function wordsFor(cue: WheelCue, view: WheelView, round: RoundView): string | undefined {
  if (cue.type === 'gameEnded') {
    return sayResult(view);
  }
  if (cue.type === 'cellTurned') {
    return sayTurnedCell(round);
  }
  const remark = remarkOn(cue, round, view.seats);
  const said = remark && `${remark.speaker}: ${remark.text}`;
  if ('category' in cue && isClue(cue.category)) {
    return `${said} It reads: ${cue.category} ${spellBoard(round)}`;
  }
  return BOARD_CUES.includes(cue.type) ? `${said} ${spellBoard(round)}` : said;
}

/** Turns the charts' cues into sound and announcements. */
export function followCues(source: Source<WheelTypes>): void {
  source.onCue((cue) => {
    const view = source.view();
    const sound = CUE_SOUNDS[cue.type];
    const words = view.round && wordsFor(cue, view, view.round);
    if (sound) {
      playSound(sound);
    }
    if (words) {
      announce(words);
    }
  });
}
