import type { JSX } from 'solid-js';
import { For } from 'solid-js';
import type { GameEntry } from './games';
import { Page } from './Page';

export function Home(props: { readonly games: readonly GameEntry[] }): JSX.Element {
  return (
    <Page>
      <h1>Statecade</h1>
      <For each={props.games}>{(game) => <a href={`#/${game.id}`}>{game.title}</a>}</For>
    </Page>
  );
}
