import { Match, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { byId, colourOf, playerAt, playOf, tradeRates } from '../../../machines/islands';
import type { IslandsTypes, Player, PlayMove, Resource } from '../../../machines/islands';
import type { Snapshot } from '../../../machines/kit';
import { isMotionReduced } from '../../app/settings/settings';
import { Button } from '../../ui/Button';
import { Confetti } from '../../ui/Confetti';
import { TERRAIN_COLOURS } from '../art';
import { choiceOf } from '../setup/choice';
import type { Choice } from '../setup/choice';
import { NewGameDialog } from '../setup/NewGameDialog';
import type { Sight } from './connect';
import type { Controls, Errand } from './controls';
import {
  DiscardDialog,
  EndScreen,
  OfferDialog,
  PickDialog,
  StealDialog,
  TradeDialog,
} from './dialogs';
import type { Hints } from './hint/hints';
import { PassCover } from './PassCover';
import { causeOfPick } from './wording';

const ASKED_IN_A_DIALOG = ['pick', 'discard', 'victim', 'reply', 'counterReply'] as const;
type Prompt = Errand | 'cover' | (typeof ASKED_IN_A_DIALOG)[number];

export function promptFor({ awaited, asked, winner }: Sight, errand?: Errand): Prompt | undefined {
  const isOpen: Record<Errand, boolean> = {
    trade: asked === 'action',
    monopoly: asked === 'action' || asked === 'roll',
    results: winner !== null,
    newGame: true,
  };
  if (errand && isOpen[errand]) {
    return errand;
  }
  return awaited === null ? ASKED_IN_A_DIALOG.find((question) => question === asked) : 'cover';
}

export interface PromptsProps {
  readonly prompt: Prompt | undefined;
  readonly sight: Sight;
  /** For the set-up, and for the results, when no secret is left. */
  readonly snapshot: Snapshot<IslandsTypes['context']>;
  readonly controls: Controls;
  readonly hints: Hints;
  readonly onLift: () => void;
  readonly onNewGame: (choice: Choice) => void;
}

export function Prompts(props: PromptsProps): JSX.Element {
  const player = (): Player => playerAt(props.sight.position, props.sight.mover);
  const nameOf = (seat: number): string => byId(props.sight.seats, seat).name;
  const close = (): void => props.controls.setErrand(undefined);
  const hasPersonWon = (): boolean =>
    props.sight.winner !== null && !byId(props.sight.seats, props.sight.winner).bot;
  const isAt = (prompt: Prompt): boolean => props.prompt === prompt;
  const pickOf = (resource: Resource): PlayMove => ({
    type: isAt('pick') ? 'TAKE' : 'PLAY_MONOPOLY',
    resource,
  });

  return (
    <Switch>
      <Match when={isAt('cover')}>
        <PassCover
          name={nameOf(props.sight.mover)}
          colour={colourOf(props.sight.mover)}
          onLift={props.onLift}
        />
      </Match>
      <Match when={isAt('trade')}>
        <TradeDialog
          hint={props.hints.box}
          advised={props.hints.advised()}
          hand={player().hand}
          bank={props.sight.position.bank}
          rates={tradeRates(props.sight.position.board, colourOf(props.sight.mover))}
          whyNot={props.controls.whyNot}
          onMove={(move) => props.controls.send(move) && close()}
          onClose={close}
        />
      </Match>
      <Match when={isAt('monopoly') || isAt('pick')}>
        <PickDialog
          hint={props.hints.box}
          advised={props.hints.advised()}
          source={isAt('pick') ? 'bank' : 'monopoly'}
          count={player().picks}
          cause={isAt('pick') ? causeOfPick(props.sight.log) : undefined}
          hand={player().hand}
          bank={props.sight.position.bank}
          whyNot={(resource) => props.controls.whyNot(pickOf(resource))}
          onPick={(resource) => props.controls.send(pickOf(resource)) && close()}
          onClose={isAt('pick') ? undefined : close}
        />
      </Match>
      <Match when={isAt('discard')}>
        <DiscardDialog
          hint={props.hints.box}
          advised={props.hints.advised()}
          hand={player().hand}
          count={player().discards}
          onDiscard={(cards) =>
            cards.every((resource) => props.controls.send({ type: 'DISCARD', resource }))
          }
        />
      </Match>
      <Match when={isAt('victim')}>
        <StealDialog
          hint={props.hints.box}
          advised={props.hints.advised()}
          victims={props.sight.position.turn.victims.map((seat) => ({
            ...byId(props.sight.standings, seat),
            seat,
            name: nameOf(seat),
          }))}
          onSteal={(from) => props.controls.send({ type: 'STEAL', from })}
        />
      </Match>
      <Match when={isAt('reply') || isAt('counterReply')}>
        <Show when={props.sight.offer} keyed>
          {({ counter, asking, give, take }) => (
            <OfferDialog
              hint={props.hints.box}
              advised={props.hints.advised()}
              from={nameOf(counter ? byId(asking, 0) : props.sight.position.seat)}
              terms={counter ?? { give, take }}
              isCounter={counter !== null}
              hand={player().hand}
              whyNot={props.controls.whyNot}
              onMove={props.controls.send}
            />
          )}
        </Show>
      </Match>
      <Match when={isAt('results')}>
        <EndScreen
          play={playOf(props.snapshot)}
          onClose={close}
          onPlayAgain={() => props.onNewGame(choiceOf(props.snapshot.context.setup))}
        >
          <Button onClick={() => props.controls.setErrand('newGame')}>New game</Button>
        </EndScreen>
        <Show when={hasPersonWon() && !isMotionReduced()}>
          <Confetti colours={Object.values(TERRAIN_COLOURS)} />
        </Show>
      </Match>
      <Match when={isAt('newGame')}>
        <NewGameDialog
          isInPlay={props.sight.winner === null && props.snapshot.moveCount > 0}
          setup={props.snapshot.context.setup}
          onNewGame={props.onNewGame}
          onClose={close}
        />
      </Match>
    </Switch>
  );
}
