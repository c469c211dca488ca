import { For } from 'solid-js';
import type { Component } from 'solid-js';

const ROW = 'display: flex; flex-wrap: wrap; justify-content: center; align-items: end; gap: 1em';
const FIGURE = 'display: grid; justify-items: center; gap: 0.4em; margin: 0';
const CAPTION =
  'padding: 0.1em 0.6em; border-radius: 1em; background: #000; color: #fff; font-size: 14px';

/** Shows a piece once for each face, under a caption. `propsOf` says what the face changes. */
export function sideBySide<Props extends object, Face extends string | number>(
  Piece: Component<Props>,
  faces: readonly Face[],
  propsOf: (face: Face) => Partial<NoInfer<Props>>,
): Component<Props> {
  return (props) => (
    <div style={ROW}>
      <For each={faces}>
        {(face) => (
          <figure style={FIGURE}>
            <Piece {...props} {...propsOf(face)} />
            <figcaption style={CAPTION}>{face}</figcaption>
          </figure>
        )}
      </For>
    </div>
  );
}
