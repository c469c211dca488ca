import { createEffect, createMemo, Match, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { GalleryRoute } from '../inspector/gallery/GalleryRoute';
import { createAddress, replaceAddress } from './address';
import { applyAppearance } from './appearance';
import { GameRoute } from './GameRoute';
import { GAMES } from './games';
import { Home } from './Home';
import { LiveRegion } from './LiveRegion';
import { dismissNotice, notices } from './notices';
import { NoticeStack } from './NoticeStack';
import { enableSound, isSoundBlocked } from './sound';

export function App(): JSX.Element {
  applyAppearance(document.documentElement);
  const address = createAddress();
  const route = (): string => address().path.join('/');
  const game = createMemo(() => GAMES.find(({ id }) => id === route()));
  const isGallery = (): boolean => address().path[0] === 'charts' && address().path.length <= 2;
  createEffect(() => {
    if (route() !== '' && !game() && !isGallery()) {
      replaceAddress('');
    }
  });

  return (
    <>
      <Switch fallback={<Home games={GAMES} />}>
        <Match when={game()} keyed>
          {(entry) => <GameRoute entry={entry} query={address().query} />}
        </Match>
        <Match when={isGallery()}>
          <GalleryRoute chartId={address().path[1]} />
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
