/* Sets pages up for a tour of a room, on the server that hosts the app. */
import type { Page, Route } from '@playwright/test';
import { RoomPage } from '../../e2e/room/room-page';
import { devicePage } from '../../e2e/storage/device-page';
import { expect } from '../../e2e/test';

let held: Route[] = [];

/** A device that has never been in a room, and none of whose requests is held. */
export async function freshDevice(page: Page) {
  await page.unrouteAll();
  await devicePage(page).wipe();
  return new RoomPage(page);
}

/** From now on, each request to this address waits for `heldRequest`. */
export function holdRequests(page: Page, address: string) {
  held = [];
  return page.route(address, (route) => void held.push(route));
}

/** The latest, since the page has given up any before it. */
export async function heldRequest() {
  await expect.poll(() => held.length).toBeGreaterThan(0);
  return held.splice(0).at(-1)!;
}
