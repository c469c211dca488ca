async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  // Chromium has no global classes for these entries, so `instanceof` cannot tell them apart.
  if (entry.isFile) {
    return [await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) {
      return files;
    }
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

/** The dropped files, and all that is in the dropped folders. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const found = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    const itself = file ? [file] : [];
    return entry?.isDirectory ? filesUnder(entry).catch(() => itself) : itself;
  });
  return (await Promise.all(found)).flat();
}
