import type { Component } from 'solid-js';
import { render } from 'solid-js/web';

const FRAMES = {
  /** Room around a small piece. */
  padded: 'position: relative; min-height: 100vh; padding: 2rem',
  /** The size container that the shell gives a game's screen. */
  stage: 'position: relative; height: 100vh; overflow: hidden auto; container: stage / size',
};

let shown: { dispose?: () => void } | undefined;

/** Disposes of the story on show: its effects, timers, machines and workers. */
export function unmount(): void {
  shown?.dispose?.();
  shown = undefined;
}

/** A story's `render` for a Solid component. Each rendering disposes of the one before. */
export function mount<Props extends object>(
  Piece: Component<Props>,
  frame: keyof typeof FRAMES = 'padded',
): (args: Props) => HTMLElement {
  return (args) => {
    unmount();
    const story: typeof shown = {};
    shown = story;
    const root = document.createElement('div');
    root.style.cssText = FRAMES[frame];
    // Storybook puts the root in the page after this returns, and `onMount` expects to be there.
    queueMicrotask(() => {
      if (shown === story) {
        story.dispose = render(() => <Piece {...args} />, root);
      }
    });
    return root;
  };
}
