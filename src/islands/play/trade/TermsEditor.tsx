import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right';
import Minus from 'lucide-solid/icons/minus';
import { createUniqueId, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { BANK_RATE, RESOURCES } from '../../../../machines/islands';
import type {
  Cards,
  PlayMove,
  Rates,
  Resource,
  Terms,
  TermsChange,
} from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { ResourceIcon, TERRAIN_COLOURS } from '../../art';
import { whyNoneLeft } from '../dialogs/wording';
import styles from './TermsEditor.module.css';

export interface TermsEditorProps {
  readonly hand: Cards;
  readonly terms: Terms;
  /** The bank's, where it can be traded with. Those of a harbour are shown. */
  readonly rates?: Rates;
  readonly advised?: readonly PlayMove[];
  /** The side whose first card takes the focus. */
  readonly startsOn?: keyof Terms;
  readonly onChange: (change: TermsChange) => void;
  readonly onRefused: (reason: string) => void;
}

interface SideProps extends TermsEditorProps {
  readonly side: keyof Terms;
  /** Starts the id of each card's button. */
  readonly id: string;
}

/** As many as a move can name. */
const MOST_OF_A_KIND = 24;

function whyNoMore({ hand, terms, side }: SideProps, resource: Resource): string | undefined {
  if (terms[side === 'give' ? 'take' : 'give'][resource] > 0) {
    return `The other side of this trade has ${resource} already.`;
  }
  if (terms[side][resource] >= MOST_OF_A_KIND) {
    return `One trade cannot hold more ${resource}.`;
  }
  return side === 'give' ? whyNoneLeft(hand, terms.give, resource) : undefined;
}

function isHinted({ advised, side }: SideProps, resource: Resource): boolean {
  const [move] = advised ?? [];
  if (move?.type === 'TRADE_BANK') {
    return move[side] === resource;
  }
  return (move?.type === 'OFFER' || move?.type === 'COUNTER') && move[side][resource] > 0;
}

/** A card of each kind. Pressing one adds it to this side of the trade. */
function Choice(props: SideProps): JSX.Element {
  const harbourRate = (resource: Resource): number | undefined => {
    const rate = props.side === 'give' ? props.rates?.[resource] : undefined;
    return rate === BANK_RATE ? undefined : rate;
  };
  return (
    <div class={styles.choice} role="group" aria-labelledby={`${props.id}-${props.side}`}>
      <span id={`${props.id}-${props.side}`} class={styles.label}>
        {props.side === 'give' ? 'You give' : 'You get'}
      </span>
      <For each={RESOURCES}>
        {(resource) => (
          <Button
            id={`${props.id}-${props.side}-${resource}`}
            class={styles.card}
            style={{ '--terrain': TERRAIN_COLOURS[resource] }}
            data-repeats
            data-chosen={props.terms[props.side][resource] > 0}
            data-hinted={isHinted(props, resource)}
            autofocus={props.startsOn === props.side && !whyNoMore(props, resource)}
            whyNot={whyNoMore(props, resource)}
            onRefused={props.onRefused}
            onClick={() => props.onChange({ side: props.side, resource, by: 1 })}
          >
            <span class={styles.art}>
              <ResourceIcon resource={resource} size="2em" />
            </span>
            <span class={styles.name}>{resource}</span>{' '}
            <Show when={props.side === 'give'}>
              <span class={styles.held}>
                {props.hand[resource]}
                <span class="visually-hidden"> in hand</span>
              </span>{' '}
            </Show>
            <Show when={harbourRate(resource)}>
              {(rate) => <span class={styles.rate}>{rate()}:1</span>}
            </Show>
          </Button>
        )}
      </For>
    </div>
  );
}

/** The cards on this side so far. Pressing one takes it back. */
function Chosen(props: SideProps): JSX.Element {
  const count = (resource: Resource): number => props.terms[props.side][resource];
  let heap: HTMLDivElement | undefined;

  function takeBack(resource: Resource): void {
    if (count(resource) === 1) {
      // This button is about to go, and would take the focus with it.
      const card = `[id="${props.id}-${props.side}-${resource}"]`;
      heap?.closest(`.${styles.editor}`)?.querySelector<HTMLElement>(card)?.focus();
    }
    props.onChange({ side: props.side, resource, by: -1 });
  }

  return (
    <div
      ref={(element) => (heap = element)}
      class={styles.chosen}
      role="group"
      aria-label={props.side === 'give' ? 'Cards to give' : 'Cards to get'}
    >
      <For each={RESOURCES.filter(count)} fallback={<span class={styles.open}>?</span>}>
        {(resource) => (
          <Button
            class={styles.chip}
            data-repeats
            aria-label={`One ${resource} fewer than ${count(resource)}`}
            title={`Take back one ${resource}`}
            onClick={() => takeBack(resource)}
          >
            {count(resource)}
            <ResourceIcon resource={resource} />
            <Minus aria-hidden="true" />
          </Button>
        )}
      </For>
    </div>
  );
}

export function TermsEditor(props: TermsEditorProps): JSX.Element {
  const id = createUniqueId();
  return (
    <div class={styles.editor}>
      <Choice {...props} id={id} side="give" />
      <Choice {...props} id={id} side="take" />
      <div class={styles.deal}>
        <Chosen {...props} id={id} side="give" />
        <ArrowLeftRight aria-hidden="true" size="1.2em" />
        <Chosen {...props} id={id} side="take" />
      </div>
    </div>
  );
}
