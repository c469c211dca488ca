import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Problem } from '../../../machines/kit';
import { ProblemList } from '../../ui/ProblemList';

/** The problems of several files, as one list. */
export function Problems(props: { readonly problems: readonly Problem[] }): JSX.Element {
  const causes = (): string[] =>
    props.problems.flatMap(({ file, causes }) =>
      causes.map((cause) => (file ? `${file}: ${cause}` : cause)),
    );
  return (
    <Show when={causes().length > 0}>
      <ProblemList problem={{ file: null, causes: causes() }} />
    </Show>
  );
}
