import Focus from 'lucide-solid/icons/focus';
import LocateFixed from 'lucide-solid/icons/locate-fixed';
import Scan from 'lucide-solid/icons/scan';
import ZoomIn from 'lucide-solid/icons/zoom-in';
import ZoomOut from 'lucide-solid/icons/zoom-out';
import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { Button } from '../../ui/Button';
import styles from './ChartView.module.css';

export interface ChartToolsProps {
  readonly isFollowing: boolean;
  readonly onZoomIn: () => void;
  readonly onZoomOut: () => void;
  readonly onFit: () => void;
  readonly onToggleFollow: () => void;
  readonly onFocus?: () => void;
}

export function ChartTools(props: ChartToolsProps): JSX.Element {
  return (
    <div class={styles.tools} role="group" aria-label="Chart view">
      <Button icon={ZoomOut} aria-label="Zoom out" title="Zoom out (-)" onClick={props.onZoomOut} />
      <Button icon={ZoomIn} aria-label="Zoom in" title="Zoom in (+)" onClick={props.onZoomIn} />
      <Button icon={Scan} title="Show the whole chart (0)" onClick={props.onFit}>
        Fit
      </Button>
      <Button
        icon={LocateFixed}
        look={props.isFollowing ? 'primary' : 'plain'}
        aria-pressed={props.isFollowing}
        title="Keep the active state in view"
        onClick={props.onToggleFollow}
      >
        Follow
      </Button>
      <Show when={props.onFocus}>
        <Button
          icon={Focus}
          title="Show only the active state and its ways out"
          onClick={props.onFocus}
        >
          Focus
        </Button>
      </Show>
    </div>
  );
}
