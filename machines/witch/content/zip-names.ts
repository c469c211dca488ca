/** Without the UTF-8 flag, a name is in the code page of the computer that made the zip. */
export const CODE_PAGES = ['cp437', 'gbk', 'big5', 'shift_jis', 'euc-kr', 'ibm866'] as const;
export type CodePage = (typeof CODE_PAGES)[number];

// TextDecoder lacks this page. These are its letters, from 0x80 on.
const CP437_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿';
const CP437_SHARP_S = 0xe1;

function cp437Letter(byte: number): string {
  if (byte < 0x80) {
    return String.fromCharCode(byte);
  }
  return byte === CP437_SHARP_S ? 'ß' : (CP437_LETTERS[byte - 0x80] ?? `%${byte.toString(16)}`);
}

export function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function decodeName(bytes: Uint8Array, page: CodePage): string {
  const name =
    asUtf8(bytes) ??
    (page === 'cp437' ? [...bytes].map(cp437Letter).join('') : new TextDecoder(page).decode(bytes));
  return name.normalize().replaceAll('\\', '/');
}
