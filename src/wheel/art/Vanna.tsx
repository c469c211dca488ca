import type { JSX } from 'solid-js';
import styles from './HostFigure.module.css';
import { Arm, Features, Pair } from './parts';

const SKIN = '#e3a878';
const SHADE = '#c4855a';
const HAIR = '#3a1420';
const GOWN = '#17bfa6';
const GOLD = '#ffd05c';
const ARM = { reach: 26, thickness: 13.5, sleeve: SKIN, cuff: GOLD, skin: SKIN };

/** The hem of the gown is a skyline. */
const HEM =
  'M-47 384l3-22h7v-12l6-7l6 7v16h6v-28h9v20h6v-30l5-11l5 11v34h6v-18l6-6l6 6v20h6v-14h9v12h5l3 22q-47 12-94 0z';

function Head(): JSX.Element {
  return (
    <g class={styles.head}>
      <path d="M-23.5 52q0-22 23.5-22t23.5 22v14q-2 27-23.5 29q-21.5-2-23.5-29z" fill={SKIN} />
      <path d="M-25 68q-9-44 25-45q34 1 25 45q-2-18-14-28q-12 10-32 11q-3 7-4 17z" fill={HAIR} />
      <path
        d="M-18 40q8-10 22-10"
        fill="none"
        stroke="#74303f"
        stroke-width="3"
        stroke-linecap="round"
      />
      <path
        d="M22 34l2.2 5l5.3.6l-4 3.6l1.2 5.3l-4.7-2.8l-4.7 2.8l1.2-5.3l-4-3.6l5.3-.6z"
        fill={GOLD}
      />
      <Features brow={HAIR} shade={SHADE} lips="#c22747" />
      <Pair>
        <path d="M15.5 60.5l3-2" stroke="#24140f" stroke-width="1.6" stroke-linecap="round" />
        <circle cx="25" cy="79" r="5" fill="none" stroke={GOLD} stroke-width="2.2" />
      </Pair>
    </g>
  );
}

/** The keeper of the board: dark curls, and a sea-green gown with the town along its hem. */
export function Vanna(): JSX.Element {
  return (
    <>
      <Pair>
        <path d="M5 380h13q6 8 4 13H7z" fill={GOLD} />
      </Pair>
      <path
        d="M-19 180h38q14 24 13 56q1 70 15 148q-47 12-94 0q14-78 15-148q-1-32 13-56z"
        fill={GOWN}
      />
      <path d="M10 184h9q14 20 13 52q1 70 15 148l-20 4q-3-120-17-204z" fill="#0d9688" />
      <path d="M-10 196q-12 70-15 140q9-70 15-140zM1 200q-1 60 1 110q3-56-1-110z" fill="#8cf0dc" />
      <path d={HEM} fill={GOLD} />
      <path
        d="M-31 355v5m0 6v5M-14.5 345v5m0 6v5M1 334v5m0 6v5m0 6v5M18 350v5m0 6v5M34.5 357v5m0 6v5"
        stroke="#0d7a70"
        stroke-width="3.5"
      />
      <g class={styles.body}>
        <g class={styles.head}>
          <Pair>
            <path d="M-1 20q22-2 30 14q11 8 8 22q9 11 3 23q6 13-4 22q-4 13-20 11H-1z" fill={HAIR} />
          </Pair>
        </g>
        <path d="M-8 86H8v18q2 8 19 13l-3 26h-48l-3-26q17-5 19-13z" fill={SKIN} />
        <path d="M-8 88H8v10q-8 6-16 0z" fill={SHADE} />
        <path
          d="M-13 110q13 20 26 0l9 4q0 16 4 28q0 16-7 42h-38q-7-26-7-42q4-12 4-28z"
          fill={GOWN}
        />
        <path d="M22 114q0 16 4 28q0 16-7 42h-9q10-36 12-70z" fill="#0d9688" />
        <path
          d="M-13 110q13 20 26 0"
          fill="none"
          stroke={GOLD}
          stroke-width="3"
          stroke-linecap="round"
        />
        <rect x="-20.5" y="177" width="41" height="9" rx="3" fill={GOLD} />
        <circle cy="181.5" r="6" fill="#fff3c4" />
        <Head />
        <Arm part="trailing" side="right" {...ARM} />
        <Arm part="leading" side="left" {...ARM} />
      </g>
    </>
  );
}
