import { Match, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import {
  byId,
  colourOf,
  describeRefusal,
  playerAt,
  rivalsToAsk,
  tradeRates,
} from '../../../../machines/islands';
import type { Cards, PlayView, Position } from '../../../../machines/islands';
import type { Actions } from '../actions';
import { viewerIn } from '../connect';
import type { DockedProps } from '../dialogs/PlayDialog';
import { AnswersDialog } from './AnswersDialog';
import { OfferDialog } from './OfferDialog';
import { TradeDialog } from './TradeDialog';

export interface TradeDialogsProps {
  readonly docked: DockedProps;
  readonly view: PlayView;
  readonly actions: Actions;
  readonly onClose: () => void;
}

function whyBankOnly(position: Position): string | undefined {
  if (position.turn.pairedWith !== null) {
    return describeRefusal({ code: 'noOffersWhenPaired' });
  }
  return rivalsToAsk(position).length === 0 ? describeRefusal({ code: 'nobodyToAsk' }) : undefined;
}

/** Draws whichever is open of the composer, a rival's offer and the answers to one's own. */
export function TradeDialogs(props: TradeDialogsProps): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a screen keeps its flows for all its life
  const { dialog, send, whyNot } = props.actions;
  const hand = (): Cards => playerAt(props.view.position, viewerIn(props.view)).hand;
  return (
    <Switch>
      <Match when={dialog.name() === 'trade'}>
        <TradeDialog
          {...props.docked}
          hand={hand()}
          bank={props.view.position.bank}
          rates={tradeRates(props.view.position.board, colourOf(viewerIn(props.view)))}
          firstCard={dialog.firstCard()}
          whyBankOnly={whyBankOnly(props.view.position)}
          whyNot={whyNot}
          onMoves={send}
          onClose={props.onClose}
        />
      </Match>
      <Match when={dialog.name() === 'reply' && props.view.offer}>
        {(offer) => (
          <Show when={props.docked.step ?? true} keyed>
            <OfferDialog
              {...props.docked}
              from={byId(props.view.seats, props.view.turn).name}
              terms={offer()}
              hand={hand()}
              whyNot={whyNot}
              onMove={send}
            />
          </Show>
        )}
      </Match>
      <Match when={dialog.name() === 'counterReply' && props.view.offer}>
        {(offer) => (
          <AnswersDialog
            {...props.docked}
            offer={offer()}
            seats={props.view.seats}
            offerer={props.view.turn}
            notTrading={props.view.position.turn.notTrading}
            whyNot={whyNot}
            onMove={send}
          />
        )}
      </Match>
    </Switch>
  );
}
