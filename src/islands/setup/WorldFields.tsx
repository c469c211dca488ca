import { createUniqueId, For } from 'solid-js';
import type { JSX } from 'solid-js';
import { WORLD_LIMITS } from '../../../machines/islands';
import type { World } from '../../../machines/islands';
import styles from './BoardFields.module.css';

export interface WorldFieldsProps {
  readonly world: World;
  readonly onChange: (world: World) => void;
}

const SLIDERS = [
  { key: 'islands', label: 'Islands', unit: '', step: 1 },
  { key: 'size', label: 'Hexes in each', unit: '', step: 1 },
  { key: 'fog', label: 'Under fog', unit: '%', step: 5 },
] as const;

/** What a generated map is drawn from. */
export function WorldFields(props: WorldFieldsProps): JSX.Element {
  const id = createUniqueId();
  return (
    <div class={styles.world}>
      <For each={SLIDERS}>
        {({ key, label, unit, step }) => (
          <>
            <label for={id + key}>{label}</label>
            <input
              id={id + key}
              type="range"
              min={WORLD_LIMITS[key][0]}
              max={WORLD_LIMITS[key][1]}
              step={step}
              value={props.world[key]}
              aria-valuetext={props.world[key] + unit}
              onInput={(event) =>
                props.onChange({ ...props.world, [key]: event.currentTarget.valueAsNumber })
              }
            />
            <b aria-hidden="true">{props.world[key] + unit}</b>
          </>
        )}
      </For>
    </div>
  );
}
