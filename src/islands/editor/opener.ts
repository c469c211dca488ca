import { createContext } from 'solid-js';

/** Opens the map editor. There is none within the editor itself. */
export const EditorOpener = createContext<() => void>();
