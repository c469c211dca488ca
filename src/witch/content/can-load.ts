/** Whether the browser can fetch and decode a picture. */
export function canLoad(url: string): Promise<boolean> {
  return new Promise((resolve) =>
    Object.assign(new Image(), {
      onload: () => resolve(true),
      onerror: () => resolve(false),
      src: url,
    }),
  );
}
