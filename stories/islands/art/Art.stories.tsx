import type { Meta, StoryObj } from '@storybook/html';
import type { Terrain } from '../../../machines/islands';
import { mount } from '../../mount';
import { SampleIsland } from './SampleIsland';
import { HarbourSheet, HexSheet, IconSheet, PieceSheet, TokenSheet } from './Sheets';

export default { title: 'islands/art' } satisfies Meta;

const hexes = (terrain: Terrain | 'fog'): StoryObj => ({
  render: mount(() => <HexSheet terrain={terrain} />),
});

export const Island: StoryObj = { render: mount(SampleIsland, 'stage') };
export const Wood = hexes('wood');
export const Brick = hexes('brick');
export const Sheep = hexes('sheep');
export const Wheat = hexes('wheat');
export const Ore = hexes('ore');
export const Gold = hexes('gold');
export const Desert = hexes('desert');
export const Sea = hexes('sea');
export const Fog = hexes('fog');
export const Tokens: StoryObj = { render: mount(TokenSheet) };
export const Harbours: StoryObj = { render: mount(HarbourSheet) };
export const Pieces: StoryObj = { render: mount(PieceSheet) };
export const Icons: StoryObj = { render: mount(IconSheet) };
