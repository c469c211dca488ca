/** The `params` of a guard or an action that needs what an invoked actor ended with. */
export function outputOf<Output>({ event }: { event: { output: Output } }): Output {
  return event.output;
}
