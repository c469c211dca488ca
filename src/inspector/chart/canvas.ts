import { createEffect, createMemo } from 'solid-js';
import type { Accessor } from 'solid-js';
import type { Drawing } from './drawing';
import { addBreakpointMarks, light, lightsOn, partsIn } from './lighting';
import type { Lights, Parts } from './lighting';
import styles from './lighting.module.css';

export interface Canvas {
  readonly element: HTMLElement;
  readonly parts: Accessor<Parts>;
  /** As they are drawn, with a fold lit for what it hides. */
  readonly lights: Accessor<Lights>;
}

/** Puts a drawing into an element, and keeps it lit. */
export function createCanvas(
  drawing: Accessor<Drawing | undefined>,
  asked: Accessor<Lights>,
): Canvas {
  const element = document.createElement('div');
  element.className = styles.canvas ?? '';
  element.setAttribute('aria-hidden', 'true');

  const svg = createMemo(() => drawing()?.svg ?? '');
  const parts = createMemo(() => {
    element.innerHTML = svg();
    // It would be a tooltip over every part of the chart.
    element.querySelector('title')?.remove();
    addBreakpointMarks(element);
    return partsIn(element);
  });
  const lights = createMemo(() => {
    const drawn = drawing();
    return drawn ? lightsOn(drawn.chart, drawn.folded, parts(), asked()) : asked();
  });
  createEffect(() => light(parts(), lights()));
  return { element, parts, lights };
}
