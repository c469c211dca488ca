import { createMemo, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { inThousands } from '../../../machines/kit';
import { GAMES } from '../routing/games';
import type { GameSummary } from '../storage/games';
import list from './RecordList.module.css';
import { entryOf, scoreText } from './rows';
import { talliesOf } from './tallies';
import type { Tally } from './tallies';
import styles from './Tallies.module.css';

export interface TalliesProps {
  readonly games: readonly GameSummary[];
}

function line(game: string, name: string, { played, won, best }: Tally): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{inThousands(played)}</td>
      <td>{inThousands(won)}</td>
      <td>{best === null ? '–' : scoreText(game, best)}</td>
    </tr>
  );
}

export function Tallies(props: TalliesProps): JSX.Element {
  const tallies = createMemo(() =>
    GAMES.map(({ id }) => talliesOf(id, props.games)).filter(({ all }) => all.played > 0),
  );
  return (
    <For each={tallies()} fallback={<p class={list.empty}>Play a game, and it is counted here.</p>}>
      {({ game, all, byName }) => (
        <table class={styles.table} style={{ '--game': entryOf(game)?.accent }}>
          <caption>
            <span>
              <img src={entryOf(game)?.cover} alt="" width="48" height="36" />
              {entryOf(game)?.title}
            </span>
          </caption>
          <thead>
            <tr>
              <For each={['Player', 'Played', 'Won', 'Best']}>
                {(heading) => <th scope="col">{heading}</th>}
              </For>
            </tr>
          </thead>
          <Show when={byName.length > 0}>
            <tbody>
              <For each={byName}>{(tally) => line(game, tally.name, tally)}</For>
            </tbody>
          </Show>
          <tfoot>{line(game, 'All games', all)}</tfoot>
        </table>
      )}
    </For>
  );
}
