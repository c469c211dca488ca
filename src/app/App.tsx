import { HashRouter, Navigate } from '@solidjs/router';
import type { RouteDefinition } from '@solidjs/router';
import type { JSX } from 'solid-js';
import { GalleryRoute } from '../inspector/gallery/GalleryRoute';
import { applyAppearance } from './appearance';
import { GameRoute } from './GameRoute';
import { GAMES } from './games';
import { Home } from './Home';
import { LiveRegion } from './LiveRegion';
import { dismissNotice, notices } from './notices';
import { NoticeStack } from './NoticeStack';
import { enableSound, isSoundBlocked } from './sound';

const ROUTES: RouteDefinition[] = [
  { path: '/', component: () => <Home games={GAMES} /> },
  ...GAMES.map((entry) => ({ path: `/${entry.id}`, component: () => <GameRoute entry={entry} /> })),
  { path: '/charts/:id?', component: GalleryRoute },
  { path: '*', component: () => <Navigate href="/" /> },
];

export function App(): JSX.Element {
  applyAppearance(document.documentElement);
  return (
    <>
      <HashRouter explicitLinks preload={false}>
        {ROUTES}
      </HashRouter>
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
