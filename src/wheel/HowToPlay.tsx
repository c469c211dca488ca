import type { JSX } from 'solid-js';
import { inWords, PRICES } from '../../machines/wheel';

export function HowToPlay(): JSX.Element {
  return (
    <>
      <p>Find the hidden phrase. Whoever has banked the most at the end wins.</p>
      <ul>
        <li>
          <b>Spin</b> with the button, or flick the wheel, and call a consonant. Each one on the
          board pays the wedge. A miss passes the turn, and Bankrupt also takes this round's money.
        </li>
        <li>
          <b>Buy a vowel</b> for {inWords(PRICES.vowel)} of this round's money.
        </li>
        <li>
          <b>Solve</b> when you know it. Only the solver banks the round's money, and at least{' '}
          {inWords(PRICES.minimumWin)}. A wrong answer passes the turn.
        </li>
      </ul>
      <p>The full show has four rounds, and adds:</p>
      <ul>
        <li>
          <b>Toss-ups.</b> Cells turn until someone buzzes, by button or by the number on it. A
          wrong answer locks you out. Two open the show, and one breaks a tie.
        </li>
        <li>
          <b>The final spin.</b> One spin fixes what consonants pay, and vowels are free. Call one
          letter each, and after a hit, solve or pass.
        </li>
        <li>
          <b>The bonus round.</b> The leader picks a category, is given some letters, calls three
          consonants and a vowel, and guesses against the clock for a hidden prize.
        </li>
      </ul>
      <p>
        Keys: <kbd>1</kbd> spins, <kbd>2</kbd> buys a vowel, <kbd>3</kbd> solves and <kbd>4</kbd>{' '}
        passes. Type a letter to call it. <kbd>Esc</kbd> cancels, or skips a pause.
      </p>
    </>
  );
}
