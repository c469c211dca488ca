import { For, Index, Match, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Letter } from '../../../machines/wheel';
import { BonusClock } from './BonusClock';
import styles from './BonusStage.module.css';
import { CategoryCards } from './CategoryCards';
import { Envelope } from './Envelope';
import type { BonusScene } from './scenes';
import { Plaque } from './Plaque';

const PICK_NAMES = ['consonant', 'consonant', 'consonant', 'vowel'];
const WRONG_GUESSES_SHOWN = 3;

export interface BonusStageProps extends BonusScene {
  /** Only while the clock runs. */
  readonly secondsLeft?: number;
  readonly whyNot: (place: number) => string | undefined;
  readonly onPick: (place: number) => void;
  /** Where a person types. */
  readonly children?: JSX.Element;
}

function Tiles(props: { label: string; letters: readonly (Letter | undefined)[] }): JSX.Element {
  return (
    <ul class={styles.tiles} aria-label={props.label}>
      <Index each={props.letters}>
        {(letter, place) => (
          <li data-is-empty={!letter()}>
            {letter() ?? <span class="visually-hidden">A {PICK_NAMES[place]} to come</span>}
          </li>
        )}
      </Index>
    </ul>
  );
}

export function BonusStage(props: BonusStageProps): JSX.Element {
  return (
    <div class={styles.stage}>
      <Switch>
        <Match when={props.categories}>
          {(categories) => (
            <CategoryCards categories={categories()} whyNot={props.whyNot} onPick={props.onPick} />
          )}
        </Match>
        <Match when={props.result}>
          {(result) => (
            <>
              <div class={styles.opened}>
                <Envelope prize={result().prize} />
              </div>
              <Plaque label="Bonus round" text={result().verdict} />
            </>
          )}
        </Match>
        <Match when>
          <div class={styles.desk}>
            <Show when={props.seconds}>
              {(seconds) => (
                <BonusClock seconds={seconds()} secondsLeft={props.secondsLeft ?? seconds()} />
              )}
            </Show>
            <div class={styles.tray}>
              <Tiles label="Given letters" letters={props.given} />
              <Tiles
                label="Picked letters"
                letters={PICK_NAMES.map((_, place) => props.picks[place])}
              />
            </div>
            <Envelope />
          </div>
          {props.children}
          <ul class={styles.wrong} aria-label="Wrong guesses">
            <For each={props.wrongGuesses.slice(-WRONG_GUESSES_SHOWN)}>
              {(guess) => <li>{guess}</li>}
            </For>
          </ul>
        </Match>
      </Switch>
    </div>
  );
}
