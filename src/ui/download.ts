/** Safari fetches the URL some time after the click, and fails if it has been revoked by then (WebKit bug 211234). */
const URL_LIFETIME = 60_000;

/** Hands a file to the browser, to be saved. */
export function download(name: string, content: BlobPart, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME);
}
