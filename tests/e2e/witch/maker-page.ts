import type { Page } from '@playwright/test';

export const fileOf = (name: string, buffer: Buffer, mimeType = '') => ({ name, buffer, mimeType });
export const button = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).last();

/** A photo whose left half is red. */
export async function photo(page: Page, name: string, exif = Buffer.alloc(0)) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 300, height: 200 });
    const context = canvas.getContext('2d')!;
    context.fillStyle = 'red';
    context.fillRect(0, 0, 150, 200);
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(url.split(',')[1], 'base64');
  return fileOf(name, Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]), 'image/jpeg');
}

export async function pick(page: Page, label: string, files: ReturnType<typeof fileOf>[]) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, label).click();
  await (await chooser).setFiles(files, { timeout: 90_000 });
}

export async function openMaker(page: Page) {
  await button(page, 'Themes').press('Enter');
  await button(page, 'Make a theme').press('Enter');
  return page.getByRole('dialog', { name: 'Make a theme' });
}

/** Runs in the page. */
export function fillStorage() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
}
