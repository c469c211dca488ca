import { createMemo, For, Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { hexesIn, regionsOf, USUAL_BONUS, WORLD_LIMITS } from '../../../../machines/islands';
import type { Area, Brush, World } from '../../../../machines/islands';
import { Button } from '../../../ui/Button';
import { Toggle } from '../../../ui/Toggle';
import { brushName, GIFT_BRUSHES } from '../brush-text';
import { BrushPicker } from './BrushPicker';
import type { BrushesProps, FieldsProps } from './panel-props';
import styles from './panels.module.css';
import { Stepper } from './Stepper';

const AREAS: readonly Area[] = ['openingArea', 'closedLand', 'pinned'];
const AREA_BRUSHES = AREAS.map((area): Brush => ({ kind: 'area', area }));
const MOST_BONUS = 5;

const USUAL_WORLD: World = { islands: 5, size: 6, fog: 20 };
const WORLD_FIELDS = [
  { key: 'islands', label: 'Islands', step: 1 },
  { key: 'size', label: 'Hexes in each', step: 1 },
  { key: 'fog', label: 'Per cent under fog', step: 10 },
] as const;

export function RuleFields(props: FieldsProps & BrushesProps): JSX.Element {
  const rules = createMemo(() => props.drawing.scenario.rules ?? {});
  // There is always one more, with which to begin another region.
  const regionBrushes = (): Brush[] =>
    [...regionsOf(props.drawing), []].map((_, region) => ({ kind: 'region', region }));

  function clearing(what: Area | 'regions' | 'gifts', name: string): JSX.Element {
    return (
      <Button
        look="quiet"
        class={styles.clear}
        onClick={() => props.onChange({ set: 'cleared', of: what })}
      >
        Clear the {name}
      </Button>
    );
  }

  return (
    <div class={styles.fields}>
      <BrushPicker {...props} label="Areas" brushes={AREA_BRUSHES} columns={3} />
      <For each={AREAS.filter((area) => hexesIn(props.drawing, area).length > 0)}>
        {(area) => clearing(area, brushName({ kind: 'area', area }).toLowerCase())}
      </For>

      <Toggle
        label="Points for settling new land"
        isOn={rules().regionBonus !== undefined}
        onChange={(isOn) => props.onChange({ set: 'bonus', to: isOn ? USUAL_BONUS : 0 })}
      />
      <Show when={rules().regionBonus}>
        {(bonus) => (
          <>
            <Stepper
              label="Points for each region"
              value={bonus().points}
              least={1}
              most={MOST_BONUS}
              onChange={(to) => props.onChange({ set: 'bonus', to })}
            />
            <BrushPicker {...props} label="Regions" brushes={regionBrushes()} columns={4} />
            <Show
              when={bonus().regions}
              fallback={
                <p class={styles.note}>Each island is a region, until you mark your own.</p>
              }
            >
              {clearing('regions', 'regions')}
            </Show>
          </>
        )}
      </Show>

      <Toggle
        label="Paired turns for five or six"
        isOn={rules().pairedTurns !== undefined}
        onChange={(to) => props.onChange({ set: 'pairedTurns', to })}
      />
      <Toggle
        label="A shuffle draws a new map"
        isOn={props.drawing.scenario.generate !== undefined}
        onChange={(isOn) => props.onChange({ set: 'generate', to: isOn ? USUAL_WORLD : undefined })}
      />
      <Show when={props.drawing.scenario.generate}>
        {(world) => (
          <For each={WORLD_FIELDS}>
            {({ key, label, step }) => (
              <Stepper
                label={label}
                value={world()[key]}
                least={WORLD_LIMITS[key][0]}
                most={WORLD_LIMITS[key][1]}
                step={step}
                onChange={(to) =>
                  props.onChange({ set: 'generate', to: { ...world(), [key]: to } })
                }
              />
            )}
          </For>
        )}
      </Show>

      <h3>Gifts for the first ship</h3>
      <div class={styles.eight}>
        <BrushPicker {...props} label="Gifts" brushes={GIFT_BRUSHES} columns={4} />
      </div>
      <Show when={rules().gifts}>{clearing('gifts', 'gifts')}</Show>
    </div>
  );
}
