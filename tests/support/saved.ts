import { readFileSync } from 'node:fs';

export const savedPath = (name: string) => `tests/fixtures/saved/1/${name}`;
export const savedText = (name: string) => readFileSync(savedPath(name), 'utf8');
export const savedJson = (name: string) => JSON.parse(savedText(name));
