import { createResource, For, lazy, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import { useDialog } from '../hosting/dialog';
import { GameCard } from './GameCard';
import type { GameEntry } from '../routing/games';
import styles from './Home.module.css';
import { Page } from '../page/Page';
import { RecordsButton } from '../records/RecordsButton';
import { reportFailure } from '../storage/failure';
import { canContinue } from '../storage/games';
import { listCurrentGames } from '../storage/history';

const CreditsDialog = lazy(async () => ({
  default: (await import('./CreditsDialog')).CreditsDialog,
}));

export interface HomeProps {
  readonly games: readonly GameEntry[];
}

export function Home(props: HomeProps): JSX.Element {
  const credits = useDialog('Credits');
  const [saves, { refetch }] = createResource(async () => {
    // The game that was just left saves once more as it goes, which is after this page is built.
    await Promise.resolve();
    return listCurrentGames().catch(reportFailure);
  });
  return (
    <Page tools={<RecordsButton onClose={() => void refetch()} />}>
      <div class={styles.home}>
        <div class={styles.marquee}>
          <h1>Statecade</h1>
          <p>Real games to play together. Every one is a statechart that you can watch.</p>
        </div>
        <ul class={styles.games}>
          <For each={props.games}>
            {(game) => (
              <li>
                <GameCard
                  game={game}
                  save={saves.latest?.find((save) => save.game === game.id && canContinue(save))}
                />
              </li>
            )}
          </For>
        </ul>
        <div class={styles.foot}>
          <a class={styles.charts} href="#/room">
            Join a room
          </a>
          <a class={styles.charts} href="#/learn">
            Learn statecharts in ten minutes
          </a>
          <a class={styles.charts} href="#/charts">
            Explore the statecharts
          </a>
          <span>No account: your games stay on this device.</span>
          <Button look="quiet" onClick={credits.open}>
            Credits
          </Button>
        </div>
      </div>
      <Show when={credits.isOpen()}>
        <CreditsDialog onClose={credits.close} />
      </Show>
    </Page>
  );
}
