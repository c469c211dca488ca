import type { JSX } from 'solid-js';
import { Toggle } from '../../ui/Toggle';
import { hiding, rememberHiding } from './hiding';

export function HideAnswers(): JSX.Element {
  return (
    <Toggle
      label="Hide the answers"
      isOn={hiding().areAnswersHidden}
      onChange={(areAnswersHidden) => rememberHiding({ areAnswersHidden })}
    />
  );
}
