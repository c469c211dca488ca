import type { JSX } from 'solid-js';

export function HowToPlay(): JSX.Element {
  return (
    <>
      <p>
        This is a board for a group with a screen on the table. It keeps the map, the pieces and the
        dice. You keep the turns, the cards and the building rules.
      </p>
      <ol>
        <li>
          <b>Choose a scenario</b>, fixed or shuffled, or open your own file.
        </li>
        <li>
          <b>Build.</b> Take a piece and a colour, then pick a lit spot. A settlement is worth 1
          point and a city 2.
        </li>
        <li>
          <b>Explore.</b> When a road or ship reaches a fog hex, pick the hex to reveal it.
        </li>
        <li>
          <b>Roll.</b> Hexes with that number pay a card to each settlement on them, and two to each
          city. Gold pays cards of your choice. On a 7, move the robber or the pirate.
        </li>
      </ol>
      <p>
        <b>Keys, on the board:</b> arrows move and <kbd>Enter</kbd> picks. <kbd>1</kbd> to{' '}
        <kbd>8</kbd> take a tool, <kbd>C</kbd> changes colour, <kbd>R</kbd> rolls, <kbd>U</kbd>{' '}
        undoes, and <kbd>Esc</kbd> skips an animation.
      </p>
      <p>
        <small>
          Fog Islands plays like Catan and its Seafarers expansion. Those names are trademarks of
          their owners, with whom this project is not affiliated.
        </small>
      </p>
    </>
  );
}
