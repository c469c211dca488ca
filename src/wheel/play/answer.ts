import type { Accessor } from 'solid-js';
import { counted } from '../../../machines/kit';
import { answerMachine, BLANK, layGuess, MOST_ANSWER_CHARACTERS } from '../../../machines/wheel';
import type { LaidGuess, Misfit, ShownBoard } from '../../../machines/wheel';
import { useFlow } from '../../app/hosting/flows';
import { cellsOf } from '../board/cells';
import type { CellRows } from '../board/cells';

/** An answer as far as it has been typed. */
export interface Draft extends LaidGuess {
  readonly rows: CellRows;
}

export function draftOf(shown: ShownBoard, typed: string): Draft {
  const guess = layGuess(shown, typed);
  const rows = cellsOf(shown.board, (index) => {
    if (guess.filled[index] !== BLANK) {
      return { kind: 'typed', character: guess.filled[index] };
    }
    return { kind: index === guess.cursor ? 'cursor' : 'hidden' };
  });
  return { ...guess, rows };
}

/** What makes a text field fit for typing an answer. */
export const ANSWER_FIELD = {
  'aria-label': 'Your answer',
  autocomplete: 'off',
  autocorrect: 'off',
  // Capitals are left to the page, since a phone that is not set to Turkish would make I of i.
  autocapitalize: 'none',
  spellcheck: false,
  enterkeyhint: 'done',
  dir: 'auto',
  // Some letters are two once they are capitals.
  maxLength: MOST_ANSWER_CHARACTERS / 2,
} as const;

export const TYPING_HINT = 'Type the whole phrase, or only the missing letters.';

function sayMisfit(misfit: Misfit): string {
  switch (misfit.code) {
    case 'tooShort':
      return `It is ${counted(misfit.missing, 'letter')} short.`;
    case 'tooLong':
      return 'It has more letters than the board.';
    case 'otherNumber':
      return 'Its number is not the one on the board.';
    case 'wordTooShort':
      return `${misfit.word} is too short for its place.`;
    case 'wordTooLong':
      return `${misfit.word} is too long for its place.`;
    case 'otherLetter':
      return `${misfit.word} has ${misfit.typed} where the board shows ${misfit.shown}.`;
    case 'calledLetter':
      return `${misfit.typed} has been called, so no blank hides one.`;
    case 'notALetter':
      return `${misfit.typed} is not in this alphabet.`;
  }
}

export interface AnswerForm {
  submit(event: SubmitEvent): void;
  /** Set once a guess has not been taken, for as long as it does not fit. */
  readonly warning: Accessor<string | undefined>;
}

/** Runs the chart of a form in which an answer is typed. */
export function useAnswerForm(misfit: Accessor<Misfit | null>, onAnswer: () => void): AnswerForm {
  const { snapshot, send, actor } = useFlow(answerMachine);
  actor.on('answered', onAnswer);
  return {
    submit(event) {
      event.preventDefault();
      send({ type: 'SUBMIT', fits: misfit() === null });
    },
    warning() {
      const cause = snapshot().matches('notTaken') && misfit();
      return cause ? `That does not fit, so it costs nothing. ${sayMisfit(cause)}` : undefined;
    },
  };
}
