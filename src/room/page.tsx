import { createEffect, createMemo, Show, untrack } from 'solid-js';
import type { JSX } from 'solid-js';
import { SECRET_SEED } from '../../machines/kit';
import { readCode } from '../../machines/room';
import { Page } from '../app/page/Page';
import { createAddress, replaceAddress } from '../app/routing/address';
import { JoinByCode } from './JoinByCode';
import { RoomPage } from './RoomPage';
import { keepKey } from './visit/keys';
import type { RoomAddress } from './visit/keys';
import { ownServer, readServer, routeTo } from './visit/links';

/** `#/room` takes a code, and `#/room/CODE` is a room. `?server=` names another server, and `?seat=` brings a token. */
export default function Rooms(props: {
  readonly title: string;
  readonly part?: string;
}): JSX.Element {
  const address = createAddress();
  const token = (): string | null => address().query.get('seat');
  const room = createMemo(
    (): RoomAddress | undefined => {
      const code = readCode(props.part ?? '');
      return code
        ? { code, server: readServer(address().query.get('server') ?? '') ?? ownServer() }
        : undefined;
    },
    undefined,
    { equals: (one, other) => JSON.stringify(one) === JSON.stringify(other) },
  );

  // A token leaves the address at once, so that it is not passed on with it.
  createEffect(() => {
    const [found, seat] = [room(), token()];
    if (found && seat !== null) {
      if (SECRET_SEED.test(seat)) {
        untrack(() => keepKey(found, { token: seat }));
      }
      replaceAddress(routeTo(found));
    }
  });

  return (
    <Show
      when={token() === null && room()}
      keyed
      fallback={
        <Page title={props.title}>
          <JoinByCode mistyped={room() ? undefined : props.part} />
        </Page>
      }
    >
      {(found) => <RoomPage {...found} />}
    </Show>
  );
}
