import { For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import {
  AWARD_POINTS,
  cardsText,
  COSTS,
  DEVELOPMENTS,
  rulesText,
} from '../../../../machines/islands';
import type { HouseRules, PlayView } from '../../../../machines/islands';
import { counted } from '../../../../machines/kit';
import { Dialog } from '../../../ui/Dialog';
import { Toggle } from '../../../ui/Toggle';
import { CardFace } from '../../art';
import { effectOf } from '../../feedback/card-text';
import { DEVELOPMENT_NAMES } from '../../feedback/event-text';
import { SmallCards } from '../../feedback/SmallCards';
import dialog from '../dialogs/PlayDialog.module.css';
import styles from './RulesDialog.module.css';

export interface RulesDialogProps {
  readonly view: Pick<PlayView, 'setup' | 'position' | 'seats'>;
  readonly areTipsOn: boolean;
  readonly onTips: (areOn: boolean) => void;
  readonly onClose: () => void;
}

const GOODS = [
  ['road', 'Road'],
  ['ship', 'Ship'],
  ['settlement', 'Settlement, 1 point'],
  ['city', 'City, 2 points'],
  ['development', 'Development card'],
] as const;

function houseText(house: HouseRules): string {
  const sentences = [
    `The first to have ${house.targetScore} points on their own turn wins.`,
    `The longest route and the largest army are worth ${AWARD_POINTS} each.`,
    `A 7 halves any hand of more than ${house.discardLimit} cards.`,
    house.calmRounds && `No 7 is rolled in the first ${counted(house.calmRounds, 'round')}.`,
    house.friendlyRobber && 'The robber is friendly, and spares players with 2 points or fewer.',
    house.diceDeck && 'The dice are drawn from a deck of all 36 rolls.',
  ];
  return sentences.filter(Boolean).join(' ');
}

/** What holds in this game: its target, its scenario's own rules, the costs and the cards. */
export default function RulesDialog(props: RulesDialogProps): JSX.Element {
  const hasShips = (): boolean => props.view.position.board.hasShips;
  return (
    <Dialog
      title={`Rules of ${props.view.setup.scenario.name}`}
      class={`${dialog.parchment} ${styles.rules}`}
      onClose={props.onClose}
    >
      <div class={styles.columns}>
        <div>
          <For each={rulesText(props.view.position.board, props.view.seats.length)}>
            {({ title, text }) => (
              <p class={styles.special}>
                <b>{title}.</b> {text}
              </p>
            )}
          </For>
          <p>{houseText(props.view.position.house)}</p>
          <h3>Costs</h3>
          <ul>
            <For each={GOODS}>
              {([good, name]) => (
                <Show when={good !== 'ship' || hasShips()}>
                  <li class={styles.cost}>
                    {name}
                    <span role="img" aria-label={cardsText(COSTS[good])}>
                      <SmallCards cards={COSTS[good]} />
                    </span>
                  </li>
                </Show>
              )}
            </For>
          </ul>
        </div>
        <div>
          <h3>Development cards</h3>
          <ul>
            <For each={DEVELOPMENTS}>
              {(card) => (
                <li class={styles.card}>
                  <CardFace card={card} />
                  <span>
                    <b>{DEVELOPMENT_NAMES[card]}.</b> {effectOf(card, hasShips()).full}
                  </span>
                </li>
              )}
            </For>
          </ul>
          <Toggle label="Tips for a first game" isOn={props.areTipsOn} onChange={props.onTips} />
        </div>
      </div>
    </Dialog>
  );
}
