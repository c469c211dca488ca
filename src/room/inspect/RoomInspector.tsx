import type { JSX } from 'solid-js';
import type { Game } from '../../../machines/kit';
import type { DeviceState } from '../../../machines/room';

export interface RoomInspectorProps {
  readonly game: Game;
  readonly state: DeviceState;
  readonly onClose: () => void;
}

export default function RoomInspector(props: RoomInspectorProps): JSX.Element {
  return <pre>{JSON.stringify(props.state.table?.charts)}</pre>;
}
