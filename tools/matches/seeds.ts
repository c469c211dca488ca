/** Each purpose has its own stretch of seeds, so no reported game was ever trained or tuned on. */
export const FIRST_SEED = { reported: 0, tuning: 1_000_000, training: 100_000_000 } as const;
