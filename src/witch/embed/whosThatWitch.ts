import type { Mounted } from './mount';

// Vite leaves this address alone, so that it is worked out wherever the file is served from.
const FOLDER = new URL(/* @vite-ignore */ './', import.meta.url).href;

/** Who's That Witch? as a minigame for another page. The game's code is fetched by `start`. */
export default class WhosThatWitch {
  #score = 0;
  #run: { game?: Mounted } | undefined;

  render(): string {
    return '<div data-whos-that-witch style="width: 950px; height: 714px"></div>';
  }

  /** Begins a new game, in place of any that is running. */
  start(): void {
    const holder =
      document.querySelector('#game-content [data-whos-that-witch]') ??
      document.querySelector('[data-whos-that-witch]');
    if (!holder) {
      throw new Error("Who's That Witch? cannot start: put the HTML from render() in the page.");
    }
    this.stop();
    this.#score = 0;
    const run: { game?: Mounted } = {};
    this.#run = run;
    const shadow = holder.shadowRoot ?? holder.attachShadow({ mode: 'open' });
    import('./mount').then(
      ({ mount }) => {
        if (this.#run === run) {
          run.game = mount(shadow, FOLDER, (score) => (this.#score = score));
        }
      },
      (error: unknown) => {
        if (this.#run === run) {
          const alert = document.createElement('p');
          alert.role = 'alert';
          alert.textContent = `Who's That Witch? could not be loaded. ${String(error)}`;
          shadow.replaceChildren(alert);
        }
      },
    );
  }

  stop(): void {
    this.#run?.game?.unmount();
    this.#run = undefined;
  }

  getScore(): number {
    return this.#score;
  }
}
