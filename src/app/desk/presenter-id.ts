const KEY = 'statecade.presenter';

/** Set once this tab has opened a presenter's window. It outlasts a reload, and no other tab has it. */
export function readPresenterId(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function keepPresenterId(id: string): void {
  try {
    sessionStorage.setItem(KEY, id);
  } catch {
    // The window then works until this page is reloaded.
  }
}
