import { createMemo } from 'solid-js';
import type { JSX } from 'solid-js';
import {
  COLOURS,
  gridOf,
  MOST_POINTS,
  SIZE_LIMITS,
  sizeOfGrid,
  withinLimits,
} from '../../../../machines/islands';
import { TextField } from '../../../ui/TextField';
import { Toggle } from '../../../ui/Toggle';
import type { FieldsProps } from './panel-props';
import styles from './panels.module.css';
import { Stepper } from './Stepper';

export interface MapFieldsProps extends FieldsProps {
  readonly onResize: (grid: string) => void;
}

const FEWEST_PLAYERS = 2;
const LOWEST_TARGET = 3;

export function MapFields(props: MapFieldsProps): JSX.Element {
  const scenario = createMemo(() => props.drawing.scenario);
  const size = createMemo(() => sizeOfGrid(scenario().grid));
  const resize = (changes: { columns: number } | { rows: number }): void =>
    props.onResize(gridOf(withinLimits({ ...size(), ...changes })));
  return (
    <div class={styles.fields}>
      <TextField
        label="Name"
        value={scenario().name}
        onInput={(to) => props.onChange({ set: 'name', to })}
      />
      <Stepper
        label="Most players"
        value={scenario().players}
        least={FEWEST_PLAYERS}
        most={COLOURS.length}
        onChange={(to) => props.onChange({ set: 'players', to })}
      />
      <Stepper
        label="Fewest players"
        value={scenario().minPlayers ?? scenario().players}
        least={FEWEST_PLAYERS}
        most={scenario().players}
        onChange={(to) => props.onChange({ set: 'minPlayers', to })}
      />
      <Stepper
        label="Points to win"
        value={scenario().targetScore}
        least={LOWEST_TARGET}
        most={MOST_POINTS}
        onChange={(to) => props.onChange({ set: 'targetScore', to })}
      />
      <Stepper
        label="Columns"
        value={size().columns}
        least={SIZE_LIMITS.least}
        most={SIZE_LIMITS.mostColumns}
        step={2}
        onChange={(columns) => resize({ columns })}
      />
      <Stepper
        label="Rows"
        value={size().rows}
        least={SIZE_LIMITS.least}
        most={SIZE_LIMITS.mostRows}
        onChange={(rows) => resize({ rows })}
      />
      <Toggle
        label="Ships"
        isOn={scenario().ships}
        onChange={(to) => props.onChange({ set: 'ships', to })}
      />
      <Toggle
        label="Always shuffle the land"
        isOn={props.drawing.isAlwaysShuffled}
        onChange={(to) => props.onChange({ set: 'alwaysShuffled', to })}
      />
    </div>
  );
}
