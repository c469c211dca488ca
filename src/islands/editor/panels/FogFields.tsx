import { createMemo, For } from 'solid-js';
import type { JSX } from 'solid-js';
import { countOf, fogStacksOf, TERRAINS, TOKENS } from '../../../../machines/islands';
import { capitalised, counted } from '../../../../machines/kit';
import { Toggle } from '../../../ui/Toggle';
import { IconFrame } from '../../art/IconFrame';
import { BrushArt } from '../board/BrushArt';
import type { FieldsProps } from './panel-props';
import styles from './panels.module.css';
import { Stepper } from './Stepper';

const MOST_OF_A_KIND = 40;

export function FogFields(props: FieldsProps): JSX.Element {
  const stacks = createMemo(() => fogStacksOf(props.drawing));
  return (
    <div class={styles.fields}>
      <Toggle
        label="Stacks follow the painted fog"
        isOn={props.drawing.doStacksFollowFog}
        onChange={(to) => props.onChange({ set: 'stacksFollowFog', to })}
      />
      <Toggle
        label="The finder takes a card"
        isOn={props.drawing.scenario.reveal.reward === 'one-card'}
        onChange={(to) => props.onChange({ set: 'reward', to })}
      />
      <h3>
        {counted(stacks().terrains.length, 'tile')} for{' '}
        {counted(props.drawing.scenario.fog.length, 'fog hex', 'fog hexes')}
      </h3>
      <div class={styles.counts}>
        <For each={TERRAINS}>
          {(terrain) => (
            <Stepper
              label={`${capitalised(terrain)} tiles`}
              value={countOf(stacks().terrains, terrain)}
              least={0}
              most={MOST_OF_A_KIND}
              onChange={(to) => props.onChange({ set: 'fogCount', of: terrain, to })}
            >
              <IconFrame reach={47} size="1.9em">
                <BrushArt brush={{ kind: 'ground', paint: terrain }} />
              </IconFrame>
              <span class={styles.small}>{capitalised(terrain)}</span>
            </Stepper>
          )}
        </For>
      </div>
      <h3>{counted(stacks().tokens.length, 'number')}</h3>
      <div class={styles.counts}>
        <For each={TOKENS}>
          {(token) => (
            <Stepper
              label={`Tokens with ${token}`}
              value={countOf(stacks().tokens, token)}
              least={0}
              most={MOST_OF_A_KIND}
              onChange={(to) => props.onChange({ set: 'fogCount', of: token, to })}
            >
              <span class={styles.token}>{token}</span>
            </Stepper>
          )}
        </For>
      </div>
    </div>
  );
}
