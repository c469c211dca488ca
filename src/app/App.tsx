import { createEffect, createMemo, Match, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { guardAgainstRepeats } from '../ui/input/repeat-guard';
import { createAddress, replaceAddress } from './routing/address';
import { applyAppearance } from './settings/appearance';
import { GameRoute } from './routing/GameRoute';
import { GAMES } from './routing/games';
import { LazyRoute } from './routing/LazyRoute';
import type { LazyRouteProps } from './routing/LazyRoute';
import { Home } from './home/Home';
import { LiveRegion } from './messages/LiveRegion';
import { dismissNotice, notices } from './messages/notices';
import { NoticeStack } from './messages/NoticeStack';
import { enableSound, isSoundBlocked } from './sound/sound';

const PAGES = new Map<string | undefined, LazyRouteProps>([
  ['charts', { title: 'Charts', load: () => import('../inspector/gallery/page') }],
  ['room', { title: 'Rooms', load: () => import('../room/page') }],
  ['presenter', { title: 'Presenter', load: () => import('./desk/Presenter') }],
  ['learn', { title: 'Learn statecharts', load: () => import('../lesson/page') }],
]);

export function App(): JSX.Element {
  applyAppearance(document.documentElement);
  guardAgainstRepeats(document);
  const address = createAddress();
  const route = (): string => address().path.join('/');
  const game = createMemo(() => GAMES.find(({ id }) => id === route()));
  const page = createMemo(() => address().path.length <= 2 && PAGES.get(address().path[0]));
  createEffect(() => {
    if (route() !== '' && !game() && !page()) {
      replaceAddress('');
    }
  });

  return (
    <>
      <Switch fallback={<Home games={GAMES} />}>
        <Match when={game()} keyed>
          {(entry) => <GameRoute entry={entry} query={address().query} />}
        </Match>
        <Match when={page()} keyed>
          {(found) => <LazyRoute {...found} part={address().path[1]} />}
        </Match>
      </Switch>
      <NoticeStack
        notices={notices()}
        isSoundBlocked={isSoundBlocked()}
        onDismiss={dismissNotice}
        onEnableSound={enableSound}
      />
      <LiveRegion />
    </>
  );
}
