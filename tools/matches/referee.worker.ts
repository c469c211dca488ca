import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { referee } from './referee';

if (parentPort) {
  expose(referee, nodeEndpoint(parentPort));
}
