import Bot from 'lucide-solid/icons/bot';
import { createMemo, Index, Match, Show, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Command, DeviceState, MemberView } from '../../../machines/room';
import { Button } from '../../ui/Button';
import { MemberChip } from './MemberChip';
import styles from './People.module.css';
import { seatCardsOf } from './seats';
import type { SeatCard } from './seats';

export interface PeopleProps {
  readonly state: Pick<DeviceState, 'you' | 'room' | 'table'>;
  readonly onCommand: (command: Command) => void;
}

/** The seats of a room with who is in them, and those who watch. */
export function People(props: PeopleProps): JSX.Element {
  const room = createMemo(() => props.state.room);
  const cards = createMemo(() => seatCardsOf(room(), props.state.table));
  const you = (): MemberView | undefined => room().members.find(({ id }) => id === props.state.you);
  const watchers = (): MemberView[] => room().members.filter(({ seat }) => seat === null);
  const sit = (seat: number | null): void =>
    props.onCommand({ type: 'PLACE', member: props.state.you, seat });

  const mayChoose = (): boolean => room().phase === 'gathering' && !you()?.isScreen;
  const mayCover = ({ seat, members }: SeatCard): boolean =>
    (room().phase === 'playing' || room().phase === 'paused') &&
    members.length > 0 &&
    (props.state.you === room().host || you()?.seat === seat);

  const list = (members: () => readonly MemberView[]): JSX.Element => (
    <ul class={styles.members}>
      <Index each={members()}>
        {(member) => (
          <MemberChip
            member={member()}
            room={room()}
            you={props.state.you}
            onCommand={props.onCommand}
          />
        )}
      </Index>
    </ul>
  );

  return (
    <div class={styles.people}>
      <ul class={styles.seats} aria-label="Seats">
        <Index each={cards()}>
          {(card, seat) => (
            <li
              class={styles.seat}
              aria-label={card().name}
              data-is-yours={you()?.seat === seat}
              data-is-empty={card().members.length === 0}
            >
              <h3>
                <span class={styles.number} aria-hidden="true">
                  {seat + 1}
                </span>
                <bdi>{card().name}</bdi>
              </h3>
              {list(() => card().members)}
              <Show when={card().bot}>
                <p class={styles.bot}>
                  <Bot aria-hidden="true" />
                  {room().phase === 'gathering'
                    ? 'A bot plays if nobody sits here.'
                    : 'A bot is playing.'}
                </p>
              </Show>
              <Switch>
                <Match when={mayChoose() && you()?.seat === seat}>
                  <Button look="quiet" onClick={() => sit(null)}>
                    Only watch
                  </Button>
                </Match>
                <Match when={mayChoose()}>
                  <Button onClick={() => sit(seat)}>
                    {card().members.length > 0 ? 'Join as a team' : 'Sit here'}
                  </Button>
                </Match>
                <Match when={mayCover(card())}>
                  <Button
                    onClick={() =>
                      props.onCommand({ type: 'SET_STAND_IN', seat, isOn: !card().bot })
                    }
                  >
                    {card().bot ? 'Take back from the bot' : 'Give to a bot'}
                  </Button>
                </Match>
              </Switch>
            </li>
          )}
        </Index>
      </ul>
      <Show when={watchers().length > 0}>
        <section class={styles.watchers} aria-label="Watching">
          <h3>Watching</h3>
          {list(watchers)}
        </section>
      </Show>
    </div>
  );
}
