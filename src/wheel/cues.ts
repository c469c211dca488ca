import { BLANK, inDollars, maskedPuzzle, roundIn, standingsOf } from '../../machines/wheel';
import type { Round, Show, WheelTypes } from '../../machines/wheel';
import { announce } from '../app/messages/announce';
import type { MatchView } from '../app/hosting/match-source';
import { playSound } from '../app/sound/sound';
import type { Note } from '../app/sound/sound';
import { noteShown } from './history';
import { SOUNDS } from './sounds';
import { sayWinners } from './speech/names';
import { remarkOn } from './speech/remarks';

const CELLS_PER_READING = 4;

type Cue = WheelTypes['cue'];

const CUE_SOUNDS: Partial<Record<Cue['type'], readonly Note[]>> = {
  spun: SOUNDS.wheelStart,
  hit: SOUNDS.hit,
  missed: SOUNDS.miss,
  guessedWrong: SOUNDS.miss,
  lostTurn: SOUNDS.miss,
  bankrupt: SOUNDS.bankrupt,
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

const OPENING_SOUNDS: Partial<Record<Round['kind'], readonly Note[]>> = {
  tossUp: SOUNDS.fanfare,
  finalSpin: SOUNDS.bell,
  bonus: SOUNDS.fanfare,
};

/** After these, a screen reader hears the whole board. */
const BOARD_CUES: readonly Cue['type'][] = [
  'roundStarted',
  'hit',
  'buzzed',
  'lettersGiven',
  'picksShown',
];

/** A toss-up's cells come too fast for the whole board to be read after each. */
function sayTurnedCell(round: Round): string | undefined {
  const turned = round.story.filter(({ type }) => type === 'cellTurned').length;
  return turned % CELLS_PER_READING === 0 ? spellBoard(round) : undefined;
}

function spellBoard(round: Round): string {
  const words = maskedPuzzle(round)
    .split(' ')
    .map((word) => [...word].map((cell) => (cell === BLANK ? 'blank' : cell)).join(' '));
  return `The board reads: ${words.join('; ')}.`;
}

function sayResult(show: Show): string {
  const leaders = standingsOf(show).filter(({ place }) => place === 1);
  const names = leaders.map(({ seat }) => show.setup.seats[seat]?.name ?? '');
  return `${sayWinners(names, 'the game')} The top total is ${inDollars(leaders[0]?.total ?? 0)}.`;
}

function wordsFor(cue: Cue, show: Show, round: Round): string | undefined {
  if (cue.type === 'gameEnded') {
    return sayResult(show);
  }
  if (cue.type === 'cellTurned') {
    return sayTurnedCell(round);
  }
  const happening = cue.type === 'roundStarted' ? round.story[0] : cue;
  const remark = happening && remarkOn(happening, round);
  const said = remark && `${remark.speaker}: ${remark.text}`;
  return BOARD_CUES.includes(cue.type) && maskedPuzzle(round) !== ''
    ? `${said} ${spellBoard(round)}`
    : said;
}

/** Turns the charts' cues into sound, announcements and the device's history of puzzles. */
export function followCues(view: MatchView<WheelTypes>): void {
  view.onCue((cue) => {
    const show = view.snapshot().context;
    const round = roundIn(view.snapshot());
    const sound = cue.type === 'roundStarted' ? OPENING_SOUNDS[round.kind] : CUE_SOUNDS[cue.type];
    const words = wordsFor(cue, show, round);
    if (sound) {
      playSound(sound);
    }
    if (words) {
      announce(words);
    }
    const showsPuzzle = cue.type === (round.kind === 'bonus' ? 'categoryPicked' : 'roundStarted');
    if (showsPuzzle && show.setup.historyKey !== undefined) {
      noteShown(show.setup.historyKey, round.puzzle);
    }
  });
}
