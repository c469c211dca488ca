import Layers from 'lucide-solid/icons/layers';
import Route from 'lucide-solid/icons/route';
import ScrollText from 'lucide-solid/icons/scroll-text';
import Swords from 'lucide-solid/icons/swords';
import { Index, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { byId, colourOf, playerAt } from '../../../../machines/islands';
import type { PlayView, Position } from '../../../../machines/islands';
import { counted } from '../../../../machines/kit';
import { ColourMark, PLAYER_PAINTS } from '../../art';
import { BotBadge } from './BotBadge';
import { PlayerNews } from './PlayerNews';
import styles from './Players.module.css';

function Figure(props: {
  readonly label: string;
  readonly look?: 'award' | 'risk' | false;
  readonly children: JSX.Element;
}): JSX.Element {
  return (
    <span
      class={styles.figure}
      role="img"
      aria-label={props.label}
      title={props.label}
      data-look={props.look || undefined}
    >
      {props.children}
    </span>
  );
}

export interface PlayersProps {
  readonly view: Pick<PlayView, 'seats' | 'position' | 'standings' | 'toMove' | 'log'>;
  /** No bot thinks while the match is paused or rewound. */
  readonly isLive: boolean;
}

function Standing(props: PlayersProps & { readonly seat: number }): JSX.Element {
  const position = (): Position => props.view.position;
  const cards = (): number => byId(props.view.standings, props.seat).cards;
  const developments = (): number => byId(props.view.standings, props.seat).developments;
  const knights = (): number => playerAt(position(), props.seat).knights;
  const route = (): number => playerAt(position(), props.seat).route;
  const hasArmy = (): boolean => position().armyHolder === props.seat;
  const hasRoute = (): boolean => position().routeHolder === props.seat;
  const isAsked = (): boolean => props.view.toMove.includes(props.seat);
  const points = (): number => byId(props.view.standings, props.seat).points;
  return (
    <li
      class={styles.player}
      style={{ '--paint': PLAYER_PAINTS[colourOf(props.seat)].main }}
      aria-current={position().seat === props.seat}
      data-pile={props.seat}
    >
      <span class={styles.name}>
        <ColourMark colour={colourOf(props.seat)} />
        <b>{byId(props.view.seats, props.seat).name}</b>
        <span class="visually-hidden">, {colourOf(props.seat)}</span>
        <Show when={byId(props.view.seats, props.seat).bot}>
          {(bot) => <BotBadge bot={bot()} isThinking={props.isLive && isAsked()} />}
        </Show>
      </span>
      <span
        class={styles.points}
        role="img"
        aria-label={`${points()} of ${position().house.targetScore} points`}
      >
        {points()}
        <small>/{position().house.targetScore}</small>
      </span>
      <span class={styles.figures}>
        <Figure
          label={counted(cards(), 'card')}
          look={cards() > position().house.discardLimit && 'risk'}
        >
          <Layers /> {cards()}
        </Figure>
        <Figure label={counted(developments(), 'development card')}>
          <ScrollText /> {developments()}
        </Figure>
        <Figure
          label={`${counted(knights(), 'knight')}${hasArmy() ? ', the largest army' : ''}`}
          look={hasArmy() && 'award'}
        >
          <Swords /> {knights()}
        </Figure>
        <Figure
          label={`Route of ${route()}${hasRoute() ? ', the longest' : ''}`}
          look={hasRoute() && 'award'}
        >
          <Route /> {route()}
        </Figure>
      </span>
      <PlayerNews view={props.view} seat={props.seat} />
    </li>
  );
}

export function Players(props: PlayersProps): JSX.Element {
  const isCrowded = (): boolean => props.view.seats.length > 4;
  return (
    <ul
      class={styles.players}
      style={{ '--across': isCrowded() ? 3 : props.view.seats.length }}
      aria-label="Players"
      data-crowded={isCrowded()}
    >
      <Index each={props.view.seats}>{(_, seat) => <Standing {...props} seat={seat} />}</Index>
    </ul>
  );
}
