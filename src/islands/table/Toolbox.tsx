import Compass from 'lucide-solid/icons/compass';
import Eraser from 'lucide-solid/icons/eraser';
import { createUniqueId, For } from 'solid-js';
import type { JSX } from 'solid-js';
import type { Colour } from '../../../machines/islands';
import { capitalised } from '../../../machines/kit';
import { ColourMark, PieceIcon, PirateArt, RobberArt } from '../art';
import { Panel } from '../play/panels/Panel';
import styles from './Toolbox.module.css';
import type { Tool } from './tool-in-hand';

export interface ToolboxProps {
  readonly tools: readonly Tool[];
  readonly tool: Tool;
  readonly colours: readonly Colour[];
  readonly colour: Colour;
  readonly onTakeTool: (tool: Tool) => void;
  readonly onTakeColour: (colour: Colour) => void;
}

function iconOf(tool: Tool, colour: Colour): JSX.Element {
  switch (tool) {
    case 'explore':
      return <Compass aria-hidden="true" stroke-width={1.5} />;
    case 'remove':
      return <Eraser aria-hidden="true" stroke-width={1.5} />;
    case 'robber':
    case 'pirate':
      return (
        <svg viewBox="-46 -49 92 92" aria-hidden="true">
          {tool === 'robber' ? <RobberArt /> : <PirateArt />}
        </svg>
      );
    default:
      return <PieceIcon kind={tool} colour={colour} />;
  }
}

function Options<Value extends string>(props: {
  readonly label: string;
  readonly class: string | undefined;
  readonly values: readonly Value[];
  readonly chosen: Value;
  readonly icon: (value: Value) => JSX.Element;
  readonly onChoose: (value: Value) => void;
}): JSX.Element {
  const name = createUniqueId();
  return (
    <div class={props.class} role="radiogroup" aria-label={props.label}>
      <For each={props.values}>
        {(value) => (
          <label class={styles.option}>
            <input
              type="radio"
              name={name}
              checked={value === props.chosen}
              onChange={() => props.onChoose(value)}
            />
            {props.icon(value)}
            <span>{capitalised(value)}</span>
          </label>
        )}
      </For>
    </div>
  );
}

export function Toolbox(props: ToolboxProps): JSX.Element {
  return (
    <Panel title="Pieces" material="wood" class={styles.panel}>
      <Options
        label="Tool"
        class={styles.tools}
        values={props.tools}
        chosen={props.tool}
        icon={(tool) => iconOf(tool, props.colour)}
        onChoose={props.onTakeTool}
      />
      <Options
        label="Colour"
        class={styles.colours}
        values={props.colours}
        chosen={props.colour}
        icon={(colour) => <ColourMark colour={colour} />}
        onChoose={props.onTakeColour}
      />
    </Panel>
  );
}
