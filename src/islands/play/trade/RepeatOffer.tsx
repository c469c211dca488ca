import Repeat from 'lucide-solid/icons/repeat';
import { createMemo, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { hasOpenSide, termsText } from '../../../../machines/islands';
import type { MoveOf, PlayView } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { Heap } from './Heap';
import styles from './RepeatOffer.module.css';

export interface RepeatOfferProps {
  readonly view: Pick<PlayView, 'log' | 'seat' | 'winner'>;
  readonly whyNot: (move: MoveOf<'OFFER'>) => string | undefined;
  readonly onMove: (move: MoveOf<'OFFER'>) => void;
  readonly onRefused: (reason: string) => void;
}

function lastOfferIn({ log, seat }: RepeatOfferProps['view']): MoveOf<'OFFER'> | undefined {
  const last = log.findLast((event) => event.type === 'offered' && event.seat === seat);
  if (last?.type !== 'offered') {
    return undefined;
  }
  const { give, take } = last;
  return { type: 'OFFER', give, take, ...(hasOpenSide(last) && { isOpen: true }) };
}

/** Makes the viewer's last offer again. It is there once they have made one. */
export function RepeatOffer(props: RepeatOfferProps): JSX.Element {
  const last = createMemo(() => props.view.winner === null && lastOfferIn(props.view));
  return (
    <Show when={last()}>
      {(offer) => (
        <Button
          class={styles.repeat}
          title={`Offer again: ${termsText(offer())}`}
          whyNot={props.whyNot(offer())}
          onRefused={props.onRefused}
          onClick={() => props.onMove(offer())}
        >
          <span class={styles.line} aria-hidden="true">
            <Repeat aria-hidden="true" size="1em" /> Again
          </span>
          <span class={styles.line} aria-hidden="true">
            <Heap cards={offer().give} />:<Heap cards={offer().take} />
          </span>
          <span class="visually-hidden">Offer again: {termsText(offer())}</span>
        </Button>
      )}
    </Show>
  );
}
