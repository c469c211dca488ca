import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { SPECIALS } from '../../machines/witch';
import type { Special } from '../../machines/witch';
import styles from './HowToPlay.module.css';
import { shownTheme } from './content/shown-theme';
import { artUrl, lookArtUrl } from './content/theme-files';

const EFFECTS: Record<Special, string> = {
  bonus: 'Bonus shows its neighbours for five seconds.',
  swap: 'Swap makes covered tiles change places.',
  redo: 'Redo covers up to two finished pairs.',
};

function tileUrl(special: Special): string {
  const theme = shownTheme()?.theme;
  return theme ? artUrl(theme, special) : lookArtUrl('space', special);
}

export function HowToPlay(): JSX.Element {
  return (
    <div class={styles.help}>
      <ol>
        <li>
          <b>Turn two tiles</b> to find a pair.
        </li>
        <Show
          when={shownTheme()?.hasNaming ?? true}
          fallback={
            <li>
              <b>Find every pair to win.</b> Two tiles may belong together without looking alike.
            </li>
          }
        >
          <li>
            <b>Say who it is:</b> pick a name, or type it. A name’s info mark gives a clue.
          </li>
          <li>
            <b>Name every pair to win.</b> A right first guess scores most. A wrong one turns the
            pair back.
          </li>
        </Show>
      </ol>
      <ul>
        <For each={SPECIALS}>
          {(special) => (
            <li>
              <img src={tileUrl(special)} alt="" />
              {EFFECTS[special]}
            </li>
          )}
        </For>
      </ul>
      <p>
        With friends or a bot, a miss, a wrong name or a bomb passes the turn. The highest score
        wins.
      </p>
      <p>By keyboard: arrow keys move on the board, and Enter turns a tile or picks a name.</p>
    </div>
  );
}
