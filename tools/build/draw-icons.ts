/* Draws the installed app's icons from `public/icon.svg`. */
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from '../setup/find-browser';

/** The system cuts a filled icon to its own shape. `share` keeps the drawing clear of the cut. */
const ICONS = [
  { name: 'icon-192', size: 192, share: 1, isFilled: false },
  { name: 'icon-512', size: 512, share: 1, isFilled: false },
  { name: 'maskable-512', size: 512, share: 0.74, isFilled: true },
  { name: 'apple-touch-icon', size: 180, share: 0.9, isFilled: true },
];

const svg = readFileSync('public/icon.svg', 'utf8');
const ground = /fill="(#\w+)"/.exec(svg)?.[1];
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
for (const { name, size, share, isFilled } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>
    body { margin: 0; background: ${isFilled ? ground : 'none'} }
    svg { display: block; scale: ${share} }
  </style>${svg}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
