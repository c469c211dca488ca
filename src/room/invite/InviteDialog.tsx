import { Match, Switch } from 'solid-js';
import type { JSX } from 'solid-js';
import { fromPromise } from 'xstate';
import { askServer, invitingMachine, LIMITS } from '../../../machines/room';
import { useFlow } from '../../app/hosting/flows';
import type { RoomPlan } from '../../app/hosting/game-module';
import { Dialog } from '../../ui/Dialog';
import { changeVisits, visits } from '../visit/keys';
import { expectFounder } from '../visit/founder';
import { ownServer, readServer, routeTo } from '../visit/links';
import { AskForm } from './AskForm';
import { openRoom } from './open-room';

export interface InviteDialogProps {
  /** The game's id. */
  readonly game: string;
  readonly plan: () => Promise<RoomPlan>;
  readonly onClose: () => void;
}

async function findServer(typed: string): Promise<void> {
  const server = readServer(typed);
  if (!server) {
    throw new Error('That is not a web address.');
  }
  if (location.protocol === 'https:' && server.startsWith('http:')) {
    throw new Error(`A secure page cannot use a plain http server. Open ${server} itself.`);
  }
  await askServer(server);
}

/** Opens a room with a game's set-up, and goes there. */
export default function InviteDialog(props: InviteDialogProps): JSX.Element {
  const { snapshot, send } = useFlow(
    invitingMachine.provide({
      actors: {
        findServer: fromPromise(({ input }) => findServer(input)),
        openRoom: fromPromise(async ({ input }) =>
          openRoom(readServer(input.server) ?? '', props.game, await props.plan()),
        ),
      },
      actions: {
        enterRoom({ context: { name, server: typed } }, code) {
          const server = readServer(typed) ?? '';
          changeVisits({ name, ...(server !== ownServer() && { server }) });
          expectFounder(code, name);
          location.assign(`#/${routeTo({ server, code })}`);
        },
      },
    }),
    { input: { server: ownServer() } },
  );
  const isOwn = (): boolean => snapshot().context.server === ownServer();
  const isLooking = (): boolean => snapshot().matches('looking');

  return (
    <Dialog title="Play with friends" onClose={props.onClose}>
      <Switch>
        <Match when={isLooking() && isOwn()}>
          <p role="status">Looking for a server…</p>
        </Match>
        <Match when={isLooking() || snapshot().matches('needingServer')}>
          <p>
            Playing across devices needs a server, and this site has none that answers. Anybody can
            start one on a computer with <code>statecade serve --host</code>, and open the address
            that it prints.
          </p>
          <AskForm
            label="Or give a server’s address"
            initial={visits().server ?? ''}
            hint="https://rooms.example"
            isLiteral
            action="Use this server"
            isBusy={isLooking()}
            problem={isOwn() ? null : snapshot().context.problem}
            onAnswer={(server) => send({ type: 'USE_SERVER', server })}
          />
        </Match>
        <Match when>
          <p>
            This opens a room with your set-up. Friends join by a link, a QR code or a short code,
            and need no account.
          </p>
          <AskForm
            label="Your name"
            initial={visits().name}
            maxLength={LIMITS.nameLength}
            action="Open a room"
            isBusy={!snapshot().matches('naming')}
            problem={snapshot().context.problem}
            onAnswer={(name) => send({ type: 'OPEN', name })}
          />
        </Match>
      </Switch>
    </Dialog>
  );
}
