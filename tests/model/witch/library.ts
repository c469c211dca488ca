import { loneGame } from '../../../machines/inspector';
import { libraryMachine, NEW_DRAFT } from '../../../machines/witch';
import { done, emitting } from '../harness/side-chart';

export const BIRDS = { id: 'own.birds', title: 'Birds' };
export const WARNING = '"Wren" is left out';

export const library = loneGame({
  machine: emitting(libraryMachine, { playTheme: ({ id }) => ({ id }) }),
  events: [
    done('list', { themes: [BIRDS], problems: [], unsaved: [BIRDS.id] }),
    { type: 'PLAY', ...BIRDS },
    { type: 'PLAY', id: 'witches', title: 'Witches' },
    { type: 'IMPORT', file: { name: 'class.zip' } },
    done('import', { title: 'Class 3', warnings: [WARNING] }),
    { type: 'EDIT', id: BIRDS.id },
    done('open', NEW_DRAFT),
    { type: 'EXPORT', id: BIRDS.id },
    { type: 'DELETE', ...BIRDS },
  ],
});
