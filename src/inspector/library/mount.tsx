import { Inspector } from '../Inspector';
import { Floating } from './Floating';
import type { FloatingProps } from './Floating';
import styles from './Library.module.css';
import { renderApart } from './shadow';

export function mountInspector(
  options: FloatingProps & { readonly container?: Element },
): () => void {
  const { container, target, loadSources } = options;
  return renderApart(container ?? document.body, () =>
    container ? (
      <div class={styles.filling}>
        <Inspector target={target} subject={target.catalogue.root.id} loadSources={loadSources} />
      </div>
    ) : (
      <Floating {...options} />
    ),
  );
}
