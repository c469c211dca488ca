/* What `rooms.bench.ts` compares rooms with: a Colyseus server that only stores and echoes. */
import { open } from 'node:fs/promises';
import type { FileHandle } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { listenAt } from '../server/static-files';

const [folder = ''] = process.argv.slice(2);

/** It stores a message as safely as a room does, and then sends it to every seat. */
class Echo extends Room {
  override patchRate = 0;

  override async onCreate(): Promise<void> {
    const file: FileHandle = await open(join(folder, this.roomId), 'a');
    this.onMessage(0, async (_, text: string) => {
      await file.appendFile(text);
      await file.datasync();
      this.broadcast(0, text);
    });
  }
}

const server = createServer();
new Server({ transport: new WebSocketTransport({ server }), greet: false }).define('echo', Echo);
console.log(JSON.stringify({ url: await listenAt(server, 0, 0) }));
