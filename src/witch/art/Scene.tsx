import '@fontsource/creepster/latin-400.css';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Colours, Lettering } from '../../../machines/witch';
import styles from './Scene.module.css';
import { createVisibleHeight } from './visible-height';

export interface SceneProps {
  readonly colours: Colours;
  readonly lettering?: Lettering;
  /** The witches keep their 950×714 container where there is room. Other themes lie open in their scene. */
  readonly staging?: 'fixed' | 'open';
  readonly backdropUrl?: string;
  readonly state?: string;
  readonly children: JSX.Element;
}

/** Fills the stage, and gives all within it the theme's colours and the scale that fits. */
export function Scene(props: SceneProps): JSX.Element {
  let room: HTMLDivElement | undefined;
  const visibleHeight = createVisibleHeight(() => room);
  return (
    <div
      ref={(element) => (room = element)}
      class={styles.room}
      style={{ 'max-height': visibleHeight() ? `${visibleHeight()}px` : undefined }}
    >
      <div
        class={styles.scene}
        data-lettering={props.lettering}
        data-staging={props.staging ?? 'fixed'}
        data-state={props.state}
        style={{
          '--theme-background': props.colours.background,
          '--theme-board': props.colours.board,
          '--theme-border': props.colours.border,
          '--theme-button': props.colours.button,
          '--theme-button-hover': props.colours.buttonHover,
        }}
      >
        <Show when={props.backdropUrl}>
          {(url) => <img class={styles.backdrop} src={url()} alt="" />}
        </Show>
        {props.children}
      </div>
    </div>
  );
}
