import { userEvent, within } from 'storybook/test';

/** A story's `play`, for a state that only a click can reach. */
export function press(name: string, role: 'button' | 'radio' = 'button') {
  return async ({ canvasElement }: { canvasElement: HTMLElement }): Promise<void> => {
    await userEvent.click(await within(canvasElement).findByRole(role, { name }));
  };
}
