export type { LayoutEngine } from './arrange';
export { fingerprintOf, labelOf, lineageOf, pathOf, shownAs } from './chart';
export type { Chart, ChartState, ChartTransition } from './chart';
export { drawMermaid } from './draw-mermaid';
export { drawSvg } from './draw-svg';
export { layOutChart } from './lay-out-chart';
export type { Box, ChartDirection, ChartLayout } from './layout';
export { machinesIn, machinesOf, readChart } from './read-chart';
