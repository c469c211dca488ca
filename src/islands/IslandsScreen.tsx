import { lazy, Show, Suspense } from 'solid-js';
import type { JSX } from 'solid-js';
import type { IslandsTypes } from '../../machines/islands';
import type { ScreenProps } from '../app/hosting/game-module';
import { Loading } from '../ui/Loading';
import type { Choice } from './setup/choice';
import { TableScreen } from './table/TableScreen';

const PlayScreen = lazy(() => import('./play/PlayScreen'));

export function IslandsScreen(props: ScreenProps<IslandsTypes, Choice>): JSX.Element {
  return (
    <Show
      when={props.view.snapshot().context.setup.mode === 'play'}
      fallback={<TableScreen {...props} />}
    >
      <Suspense fallback={<Loading label="Dealing the cards…" />}>
        <PlayScreen {...props} />
      </Suspense>
    </Show>
  );
}
