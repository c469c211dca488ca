import ArrowLeftRight from 'lucide-solid/icons/arrow-left-right';
import Check from 'lucide-solid/icons/check';
import RotateCcw from 'lucide-solid/icons/rotate-ccw';
import Undo2 from 'lucide-solid/icons/undo-2';
import { createEffect, createMemo, createSignal, on } from 'solid-js';
import type { JSX } from 'solid-js';
import { colourOf, deedFor, playerAt } from '../../../machines/islands';
import type { Deed, Development, IslandsTypes } from '../../../machines/islands';
import { stateName } from '../../../machines/kit';
import { announce } from '../../app/announce';
import type { ScreenProps } from '../../app/game-module';
import { playSound } from '../../app/sound';
import { Button } from '../../ui/Button';
import { isKeyForPlay } from '../../ui/focus';
import { OceanBackdrop } from '../art';
import { Board } from '../board/Board';
import { FullScreenButton } from '../FullScreenButton';
import { Panel } from '../Panel';
import type { Choice } from '../setup/choice';
import { RATTLE } from '../sounds';
import { StatusLine } from '../table/StatusLine';
import theme from '../theme.module.css';
import { Bank } from './Bank';
import { connect } from './connect';
import { createControls } from './controls';
import { Costs } from './Costs';
import { Dice } from './Dice';
import { Flights } from './Flights';
import { Hand } from './Hand';
import { Log } from './Log';
import { Players } from './Players';
import styles from './PlayScreen.module.css';
import { promptFor, Prompts } from './Prompts';
import type { Errand } from './Prompts';
import { soundOf } from './sounds';
import { spotsOf } from './spots';
import { CARD_MOVES, WARES_AT_SEA, WARES_ON_LAND } from './wares';
import type { Ware } from './wares';
import { deedText, headline } from './wording';

export default function PlayScreen(props: ScreenProps<IslandsTypes, Choice>): JSX.Element {
  // eslint-disable-next-line solid/reactivity -- a screen keeps one view for all its life
  const { view } = props;
  const setup = createMemo(() => view.picture().context.setup);
  const [holder, setHolder] = createSignal<number | null>(null);
  const [errand, setErrand] = createSignal<Errand>();
  const sight = createMemo(() => connect(view.picture(), holder()));
  const prompt = createMemo(() => promptFor(sight(), errand()));
  const controls = createControls(view, sight);
  const { explain, send, whyNot } = controls;
  const spots = createMemo(() => spotsOf(sight(), setup().scenario.islands, controls.targets()));
  const wares = (): readonly Ware[] =>
    sight().position.board.hasShips ? WARES_AT_SEA : WARES_ON_LAND;
  const isRolling = createMemo(() => sight().isRolling);
  createEffect(on(isRolling, () => isRolling() && playSound(RATTLE), { defer: true }));
  const isOver = createMemo(() => sight().winner !== null);
  createEffect(on(isOver, () => setErrand(isOver() ? 'results' : undefined)));

  function listen(listener: (deed: Deed) => void): void {
    view.onCue((cue) => 'seat' in cue && listener(deedFor(cue, sight().seat)));
  }
  // eslint-disable-next-line solid/reactivity -- a deed is an event, and this is its handler
  listen((deed) => {
    announce(deedText(deed, sight().seats));
    playSound(soundOf(deed, sight().seat));
  });

  function startAfresh(choice: Choice): void {
    setHolder(null);
    setErrand(undefined);
    props.onNewGame(choice);
  }

  const whyNotCard = (card: Development): string | undefined =>
    card === 'point'
      ? 'A point card counts by itself, and stays hidden.'
      : whyNot(CARD_MOVES[card]);

  function playCard(card: Development): void {
    if (card === 'monopoly') {
      setErrand('monopoly');
    } else if (card !== 'point') {
      send(CARD_MOVES[card]);
    }
  }

  // Trading is open at just the times when the turn could be ended.
  const whyNotActing = (): string | undefined => whyNot({ type: 'END_TURN' });
  function trade(): void {
    const reason = whyNotActing();
    return reason === undefined ? void setErrand('trade') : explain(reason);
  }

  function takeShortcut(event: KeyboardEvent): void {
    const ware = wares()[Number(event.key) - 1];
    const shortcuts: Partial<Record<string, () => void>> = {
      r: () => send({ type: 'ROLL' }),
      e: () => send({ type: 'END_TURN' }),
      t: trade,
      u: controls.undo,
      escape: controls.grip() ? controls.letGo : view.skipPause,
    };
    const shortcut = ware ? () => controls.choose(ware) : shortcuts[event.key.toLowerCase()];
    if (shortcut && !event.repeat && isKeyForPlay(event)) {
      event.preventDefault();
      shortcut();
    }
  }

  return (
    <div class={`${theme.theme} ${styles.screen}`} data-state={stateName(view.picture())}>
      <OceanBackdrop />
      <div class={styles.table} inert={prompt() !== undefined} onKeyDown={takeShortcut}>
        <div class={styles.board}>
          <Board scene={sight().scene} spots={spots()} onPick={controls.pick} />
        </div>
        <div class={styles.own}>
          <StatusLine
            headline={headline(sight())}
            news={controls.news()}
            instruction={controls.task()}
          />
          <Hand
            player={
              sight().seat === null ? null : playerAt(sight().position, sight().seat ?? undefined)
            }
            whyNot={whyNotCard}
            onPlay={playCard}
            onRefused={explain}
          />
          <Costs
            wares={wares()}
            colour={colourOf(sight().seat ?? sight().position.seat)}
            chosen={controls.grip()?.kind}
            whyNot={controls.whyNotWare}
            onChoose={controls.choose}
            onRefused={explain}
          />
          <Panel title="Dice" material="wood" class={styles.dice}>
            <Dice
              dice={sight().dice}
              isRolling={isRolling()}
              whyNot={whyNot({ type: 'ROLL' })}
              onRoll={() => send({ type: 'ROLL' })}
              onRefused={explain}
            />
          </Panel>
          <div class={styles.actions}>
            <Button
              icon={Undo2}
              whyNot={controls.whyNoUndo()}
              onRefused={explain}
              onClick={controls.undo}
            >
              Undo
            </Button>
            <Button
              icon={ArrowLeftRight}
              whyNot={whyNotActing()}
              onRefused={explain}
              onClick={trade}
            >
              Trade
            </Button>
            <Button
              class={styles.end}
              icon={Check}
              whyNot={isOver() ? undefined : whyNotActing()}
              onRefused={explain}
              onClick={() => (isOver() ? setErrand('results') : send({ type: 'END_TURN' }))}
            >
              {isOver() ? 'Results' : 'End turn'}
            </Button>
          </div>
        </div>
        <div class={styles.public}>
          <Players sight={sight()} />
          <Bank bank={sight().position.bank} deckSize={sight().deckSize} />
          <Log story={sight().story} seats={sight().seats} />
          <div class={styles.actions}>
            <Button icon={RotateCcw} onClick={() => setErrand('newGame')}>
              New game
            </Button>
            <FullScreenButton onRefused={explain} />
          </div>
        </div>
      </div>
      <Flights sight={sight()} listen={listen} />
      <Prompts
        prompt={prompt()}
        sight={sight()}
        picture={view.picture()}
        controls={controls}
        onErrand={setErrand}
        onLift={() => setHolder(sight().awaited)}
        onNewGame={startAfresh}
      />
    </div>
  );
}
