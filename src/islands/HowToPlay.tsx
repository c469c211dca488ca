import type { JSX } from 'solid-js';

export function HowToPlay(): JSX.Element {
  return (
    <>
      <h3>Play</h3>
      <p>
        Press <b>New game</b> to seat people or bots. The first to reach the target score on their
        own turn wins. If you are unsure of a move, press <b>Hint</b> or <kbd>H</kbd>. <b>Rules</b>{' '}
        has the costs, and what is special about your scenario.
      </p>
      <ol>
        <li>
          <b>Settle.</b> Everyone places two settlements, each with a road or ship. The second pays
          a card for each hex beside it.
        </li>
        <li>
          <b>Roll.</b> Hexes with that number pay a card to each settlement on them, and two to each
          city. Gold pays cards of your choice. On a 7, large hands lose half, and you move the
          robber or the pirate to steal a card.
        </li>
        <li>
          <b>Trade</b> with the players, or with the bank at 4:1. A harbour gives 3:1 or 2:1. Press
          a card in your hand to begin.
        </li>
        <li>
          <b>Build.</b> A settlement is worth 1 point, and stands on your road or ship, two edges
          from any other. A city is worth 2. So are the longest route (5 or more) and the largest
          army (3 knights or more).
        </li>
        <li>
          <b>Play a card</b>, one a turn, but not one just bought. A Knight moves the robber or
          pirate, Road Building places two free pieces, Year of Plenty takes two cards from the
          bank, and Monopoly takes every rival’s cards of one kind.
        </li>
        <li>
          <b>Explore.</b> A road or ship that reaches fog lifts it, and new land pays you a card.
          Once a turn, you may move a ship from the open end of a line.
        </li>
      </ol>
      <h3>Table</h3>
      <p>
        A free board for a group with a screen on the table. You keep the turns, the cards and the
        rules. Take a piece and a colour, then pick a lit spot. Pick a fog hex to reveal it, and
        roll to see what produces.
      </p>
      <p>
        <b>Keys, on the board:</b> arrows move and <kbd>Enter</kbd> picks. In a game, <kbd>1</kbd>{' '}
        to <kbd>6</kbd> take a cost card, <kbd>T</kbd> trades and <kbd>E</kbd> ends the turn. At the
        table, <kbd>1</kbd> to <kbd>8</kbd> take a tool and <kbd>C</kbd> changes colour. In both,{' '}
        <kbd>R</kbd> rolls, <kbd>U</kbd> undoes, and <kbd>Esc</kbd> skips an animation.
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
