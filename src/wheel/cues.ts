import { BLANK, inDollars, maskAnswer, roundIn, standingsOf } from '../../machines/wheel';
import type { Round, Show, WheelTypes } from '../../machines/wheel';
import { announce } from '../app/announce';
import type { MatchView } from '../app/match-view';
import { playSound } from '../app/sound';
import type { Note } from '../app/sound';
import { noteShown } from './history';
import { SOUNDS } from './sounds';
import { sayWinners } from './speech/names';
import { remarkOn } from './speech/remarks';

type Cue = WheelTypes['cue'];

const CUE_SOUNDS: Partial<Record<Cue['type'], readonly Note[]>> = {
  spun: SOUNDS.wheelStart,
  hit: SOUNDS.hit,
  missed: SOUNDS.miss,
  guessedWrong: SOUNDS.miss,
  lostTurn: SOUNDS.miss,
  bankrupt: SOUNDS.bankrupt,
  solved: SOUNDS.audience,
  gameEnded: SOUNDS.audience,
};

function spellBoard(round: Round): string {
  const words = maskAnswer(round.puzzle.answer, round.called)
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
  const happening = cue.type === 'roundStarted' ? round.story[0] : cue;
  const remark = happening && remarkOn(happening, round);
  const said = remark && `${remark.speaker}: ${remark.text}`;
  return cue.type === 'hit' || cue.type === 'roundStarted' ? `${said} ${spellBoard(round)}` : said;
}

/** Turns the charts' cues into sound, announcements and the device's history of puzzles. */
export function followCues(view: MatchView<WheelTypes>): void {
  view.onCue((cue) => {
    const show = view.picture().context;
    const round = roundIn(view.picture());
    const sound = CUE_SOUNDS[cue.type];
    const words = wordsFor(cue, show, round);
    if (sound) {
      playSound(sound);
    }
    if (words) {
      announce(words);
    }
    if (cue.type === 'roundStarted' && show.setup.historyKey !== undefined) {
      noteShown(show.setup.historyKey, round.puzzle);
    }
  });
}
