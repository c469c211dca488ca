import Download from 'lucide-solid/icons/download';
import { createResource, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { readTheme } from '../../../machines/witch';
import type { ThemeSummary } from '../../../machines/witch';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { onNeed } from '../../ui/on-need';
import { contentOf } from './sharing';
import { themeFolder } from './theme-files';

const ShareDialog = onNeed(() => import('../../app/share/ShareDialog'));

export interface ShareThemeProps {
  readonly theme: ThemeSummary;
  readonly onDownload: () => void;
  readonly onClose: () => void;
}

/** Word pairs go in a link. Pictures are too large for one, so their theme goes as its zip. */
export function ShareTheme(props: ShareThemeProps): JSX.Element {
  const [content] = createResource(
    () => props.theme.words && props.theme.id,
    async (id) => contentOf(await readTheme(themeFolder(id))),
  );
  return (
    <Show
      when={props.theme.words}
      fallback={
        <Dialog title={`Share “${props.theme.title}”`} onClose={props.onClose}>
          <p>
            Pictures are too large for a link. Send the theme as a file, which Import a zip opens.
          </p>
          <Button look="primary" icon={Download} onClick={props.onDownload}>
            Download a file
          </Button>
        </Dialog>
      }
    >
      <Show when={content()}>
        <ShareDialog
          game="witch"
          name={props.theme.title}
          content={content()}
          onDownload={props.onDownload}
          onClose={props.onClose}
        />
      </Show>
    </Show>
  );
}
