/** What a person can do with a state or a transition, in the focus view and on the whole chart alike. */
export interface Picking {
  /** Shows its source. With `text`, that of the guard or action which the text names. */
  choose(id: string, text?: string): void;
  /** Sends a transition's event if that can be done now, and otherwise shows its source. */
  press(id: string): void;
  canSend(id: string): boolean;
  /** Left out where the charts can only be watched. */
  readonly toggleBreakpoint?: (id: string) => void;
  openChart(chartId: string): void;
}
