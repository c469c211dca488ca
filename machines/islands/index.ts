export * from './rules/vocabulary';
