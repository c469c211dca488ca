import { createUniqueId, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { capitalised } from '../../../machines/kit';
import { canBeNamed, LOOKS } from '../../../machines/witch';
import type { Draft, Pairing } from '../../../machines/witch';
import { Select } from '../../ui/Select';
import { Toggle } from '../../ui/Toggle';
import { lookArtUrl } from './theme-files';
import styles from './ThemeSettings.module.css';

export interface ThemeSettingsProps {
  readonly draft: Draft;
  readonly onChange: (changes: Partial<Draft>) => void;
}

const PAIRING_OPTIONS: { value: Pairing; label: string }[] = [
  { value: 'twins', label: 'The same picture twice' },
  { value: 'pictureAndName', label: 'A picture and a word' },
  { value: 'twoPictures', label: 'Two different pictures' },
];

/** How a theme is played, and how it looks. */
export function ThemeSettings(props: ThemeSettingsProps): JSX.Element {
  const name = createUniqueId();
  const pairing = (): Pairing => (props.draft.rows ? 'words' : (props.draft.pairing ?? 'twins'));
  return (
    <div class={styles.settings}>
      <div role="radiogroup" aria-label="Look" class={styles.looks}>
        <For each={LOOKS}>
          {(look) => (
            <label>
              <img src={lookArtUrl(look, 'backdrop')} alt="" />
              <input
                type="radio"
                name={name}
                checked={props.draft.look === look}
                onChange={() => props.onChange({ look })}
              />
              {capitalised(look)}
            </label>
          )}
        </For>
      </div>
      <div class={styles.rules}>
        <Show when={!props.draft.rows}>
          <Select
            label="A pair is"
            options={PAIRING_OPTIONS}
            value={pairing()}
            onChange={(pairing) => props.onChange({ pairing })}
          />
        </Show>
        <Show when={canBeNamed(pairing())}>
          <Toggle
            label="Ask who it is"
            isOn={props.draft.hasNaming ?? true}
            onChange={(hasNaming) => props.onChange({ hasNaming })}
          />
        </Show>
        <Toggle
          label="Bombs"
          isOn={props.draft.hasBombs ?? true}
          onChange={(hasBombs) => props.onChange({ hasBombs })}
        />
      </div>
    </div>
  );
}
