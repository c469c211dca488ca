import { expect, it } from 'vitest';
import { createMachine } from 'xstate';
import { createTimelineReader, remoteTarget } from '../../../machines/inspector';

const lamp = createMachine({ id: 'lamp', initial: 'off', states: { off: {}, on: {} } });
const told = (value, view = {}) => ({ id: 'lamp', chart: 'lamp', value, view, children: [] });
const watch = () => remoteTarget(told('off'), { machines: [lamp], now: () => 0 });

it('lists each change of state, and shows the latest view without keeping any', () => {
  const target = watch();
  target.update(told('on', { watts: 40 }));
  target.update(told('on', { watts: 60 }));
  const { entries } = createTimelineReader(target.catalogue.charts, String)(target.log());
  expect(entries.map(({ effects }) => effects.entered.at(-1).id)).toEqual(['lamp.off', 'lamp.on']);
  expect(target.snapshot().context).toEqual({ watts: 60 });
  expect(JSON.stringify(target.log())).not.toContain('watts');
});

it('forgets its oldest changes', () => {
  const target = watch();
  for (let count = 1; count <= 10_001; count += 1) {
    target.update(told(count % 2 ? 'on' : 'off'));
  }
  expect(target.log().length).toBeLessThanOrEqual(2000);
  expect(target.log()[target.shownEntry()].snapshot.value).toBe('on');
});
