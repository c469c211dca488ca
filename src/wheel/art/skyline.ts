/** The town's outline and its lit windows, as SVG paths that stand on y = 0 and start at x = 0. */
export interface Skyline {
  outline: string;
  windows: string;
  width: number;
}

export type House = [width: number, height: number, roof: keyof typeof ROOFS];

/** Each roof runs from the left eaves to the right ones. */
const ROOFS = {
  flat: (width: number) => `h${width}`,
  gable: (width: number) => `l${width / 2} ${-width * 0.45}l${width / 2} ${width * 0.45}`,
  spire: (width: number) => `l${width / 2} ${-width * 1.3}l${width / 2} ${width * 1.3}`,
  dome: (width: number) => `h4a1 1 0 0 1 ${width - 8} 0h4`,
  stepped: (width: number) => {
    const step = width / 5;
    return `h${step}v-9h${step}v-9h${step}v9h${step}v9h${step}`;
  },
};

const WINDOW_PITCH = { across: 15, up: 21 };

function windowsOf([width, height]: House, left: number): string {
  const columns = Math.floor((width - 8) / WINDOW_PITCH.across);
  const rows = Math.floor((height - 8) / WINDOW_PITCH.up);
  const firstX = left + (width - (columns - 1) * WINDOW_PITCH.across) / 2 - 3;
  return Array.from({ length: columns * rows }, (_, index) => {
    const x = firstX + (index % columns) * WINDOW_PITCH.across;
    const y = 8 - height + Math.floor(index / columns) * WINDOW_PITCH.up;
    const isLit = (index * index + left) % 7 < 4;
    return isLit ? `M${x} ${y}h6v10h-6z` : '';
  }).join('');
}

export function skylineOf(houses: readonly House[]): Skyline {
  const skyline = { outline: '', windows: '', width: 0 };
  for (const house of houses) {
    const [width, height, roof] = house;
    skyline.outline += `M${skyline.width} 0v${-height}${ROOFS[roof](width)}V0z`;
    skyline.windows += windowsOf(house, skyline.width);
    skyline.width += width;
  }
  return skyline;
}
