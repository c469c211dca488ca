import type { Accessor } from 'solid-js';
import { answerMachine, BLANK, countBlanks, fillBlanks } from '../../../machines/wheel';
import { useFlow } from '../../app/hosting/flows';
import { cellsOf } from '../board/cells';
import type { CellRows } from '../board/cells';

/** An answer as far as it has been typed. */
export interface Draft {
  readonly text: string;
  readonly blanks: number;
  readonly rows: CellRows;
}

export function draftOf(masked: string, typed: string, mayRepeat = false): Draft {
  const text = fillBlanks(masked, typed, mayRepeat);
  const rows = cellsOf(masked, (index) => {
    if (text[index] !== BLANK) {
      return { kind: 'typed', character: text[index] };
    }
    return { kind: index === text.indexOf(BLANK) ? 'cursor' : 'hidden' };
  });
  return { text, blanks: countBlanks(text), rows };
}

/** What makes a text field fit for typing an answer. */
export const ANSWER_FIELD = {
  'aria-label': 'Your answer',
  autocomplete: 'off',
  autocapitalize: 'characters',
  spellcheck: false,
  enterkeyhint: 'done',
} as const;

export const TYPING_HINT = 'Type the missing letters, or the whole phrase.';

export interface AnswerForm {
  submit(event: SubmitEvent): void;
  /** Set once Enter has come too early, for as long as there are blanks. */
  readonly warning: Accessor<string | undefined>;
}

/** Runs the chart of a form in which an answer is typed. */
export function useAnswerForm(blanks: Accessor<number>, onAnswer: () => void): AnswerForm {
  const { snapshot, send, actor } = useFlow(answerMachine);
  actor.on('answered', onAnswer);
  return {
    submit(event) {
      event.preventDefault();
      send({ type: 'SUBMIT', blanks: blanks() });
    },
    warning: () =>
      snapshot().matches('incomplete') && blanks() > 0
        ? `Fill every blank first: ${blanks()} to go.`
        : undefined,
  };
}
