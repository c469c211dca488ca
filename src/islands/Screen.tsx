import { lazy, Match, Suspense, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import type { IslandsTypes, PlayView, TableView } from '../../machines/islands';
import type { ScreenProps } from '../app/hosting/screen';
import { Loading } from '../ui/Loading';
import { EditorHost } from './editor/EditorHost';
import PlayScreen from './play/PlayScreen';
import type { Choice } from './setup/choice';

const TableScreen = lazy(async () => ({
  default: (await import('./table/TableScreen')).TableScreen,
}));

export function Screen(props: ScreenProps<IslandsTypes, Choice>): JSX.Element {
  function tableView(): TableView | undefined {
    const view = props.source.view();
    return view.mode === 'table' ? view : undefined;
  }

  function playView(): PlayView | undefined {
    const view = props.source.view();
    return view.mode === 'play' ? view : undefined;
  }

  return (
    <EditorHost onNewGame={props.controls?.newGame} onInvite={props.controls?.invite}>
      <Switch>
        <Match when={tableView()}>
          {(view) => (
            <Suspense fallback={<Loading label="Laying the table…" />}>
              <TableScreen {...props} view={view()} />
            </Suspense>
          )}
        </Match>
        <Match when={playView()}>{(view) => <PlayScreen {...props} view={view()} />}</Match>
      </Switch>
    </EditorHost>
  );
}
