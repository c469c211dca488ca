import type { JSX } from 'solid-js';
import styles from './HostFigure.module.css';
import { Arm, Features, Pair } from './parts';

const SKIN = '#b9774d';
const SHADE = '#94583a';
const HAIR = '#24160f';
const JACKET = '#e0562f';
const ARM = { reach: 33, thickness: 20, sleeve: '#cc4826', cuff: '#fff', skin: SKIN };

function Head(): JSX.Element {
  return (
    <g class={styles.head}>
      <Pair>
        <ellipse cx="26" cy="65" rx="5" ry="7" fill={SHADE} />
      </Pair>
      <path d="M-25 50q0-22 25-22t25 22v18q0 28-25 28t-25-28z" fill={SKIN} />
      <path d="M-25 62q2 14 9 15q5-4 16-3q11-1 16 3q7-1 9-15v10q-1 28-25 28t-25-28z" fill={HAIR} />
      <path d="M-13 77q13-2 26 0q-2 13-13 13t-13-13z" fill={SKIN} />
      <path
        d="M-24 62q-8-14-4-27q1-10 10-12q6-11 20-9q14-3 20 7q10 4 8 16q1 13-6 25l-2-16q-4-3-6-7q-17 5-33 0q-2 5-5 7z"
        fill={HAIR}
      />
      <path
        d="M-14 27q10-9 24-6"
        fill="none"
        stroke="#553826"
        stroke-width="3"
        stroke-linecap="round"
      />
      <Features brow={HAIR} shade={SHADE} lips="#6e3324" />
      <g fill="none" stroke="#ffd66b" stroke-width="1.5">
        <Pair>
          <circle cx="11" cy="62.5" r="8.2" />
          <path d="M0 60.5l3 .5m16 0l6-2" />
        </Pair>
      </g>
    </g>
  );
}

/** The host: a beard, round gold glasses, and a dinner jacket the red of the town's roofs. */
export function Pat(): JSX.Element {
  return (
    <>
      <Pair>
        <path d="M0 222h31l-4 84l-3 72H7L4 300z" fill="#efe3c8" />
        <path d="M0 222h8l3 80v76H7L4 300z" fill="#cdbd9b" />
        <path d="M7 376h17q14 7 14 13q0 3-4 3H8q-3 0-3-4z" fill="#5b2c18" />
        <path
          d="M20 381q7 2 11 6"
          fill="none"
          stroke="#9a5a35"
          stroke-width="2"
          stroke-linecap="round"
        />
      </Pair>
      <g class={styles.body}>
        <path d="M-10 88h20v24h-20z" fill={SHADE} />
        <path d="M-13 104L0 110l13-6l8 80h-42z" fill="#fff" />
        <Pair>
          <path d="M13 105l22 9q6 4 5 14l-8 56l4 52q-18 8-28 3L-.5 214v-36z" fill={JACKET} />
          <path d="M13 104l11 7l-2 13l5 5L0 180q9-42 13-76z" fill="#15205e" />
          <path d="M14 207l15-2" stroke="#a8351a" stroke-width="3" stroke-linecap="round" />
          <path d="M0 115l12-6v13z" fill="#ffc83d" />
        </Pair>
        <path d="M40 128l-8 56l4 52l-8 3l-2-55z" fill="#000" opacity="0.12" />
        <g fill="#e9a81c">
          <circle cy="115.5" r="3.2" />
          <circle cy="186" r="3" />
          <circle cy="201" r="3" />
        </g>
        <path d="M0 132h.1M0 146h.1" stroke="#15205e" stroke-width="3" stroke-linecap="round" />
        <path d="M-32 148l4-8l3 4l3-4l2 9z" fill="#ffe9a3" />
        <Head />
        <Arm part="trailing" side="left" {...ARM} />
        <Arm part="leading" side="right" {...ARM} />
      </g>
    </>
  );
}
