import { createEffect, createMemo, Match, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { GalleryRoute } from '../inspector/gallery/GalleryRoute';
import { guardAgainstRepeats } from '../ui/repeat-guard';
import { createAddress, replaceAddress } from './routing/address';
import { applyAppearance } from './settings/appearance';
import { GameRoute } from './routing/GameRoute';
import { GAMES } from './routing/games';
import { Home } from './home/Home';
import { LiveRegion } from './messages/LiveRegion';
import { dismissNotice, notices } from './messages/notices';
import { NoticeStack } from './messages/NoticeStack';
import { enableSound, isSoundBlocked } from './sound/sound';

export function App(): JSX.Element {
  applyAppearance(document.documentElement);
  guardAgainstRepeats(document);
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
