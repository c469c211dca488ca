import { createMemo } from 'solid-js';
import type { JSX } from 'solid-js';
import { encode } from 'uqr';

export interface QrCodeProps {
  readonly text: string;
  /** What it opens. */
  readonly label: string;
  readonly class?: string;
}

/** Always black on white, with its margin, as cameras expect. */
export function QrCode(props: QrCodeProps): JSX.Element {
  const code = createMemo(() => encode(props.text, { border: 3 }));
  const path = (): string =>
    code()
      .data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
      .join('');
  return (
    <svg
      class={props.class}
      role="img"
      aria-label={props.label}
      viewBox={`0 0 ${code().size} ${code().size}`}
      shape-rendering="crispEdges"
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={path()} fill="#000" />
    </svg>
  );
}
