import { paced } from '../kit';

/** The pauses that every kind of puzzle shares. */
export const DELAYS = {
  introTime: paced(1800, 900),
  restTime: paced(1000),
  lightTime: paced(1100, 500),
  turnTime: paced(900, 300),
  setbackTime: paced(1400, 900),
  noticeTime: paced(1500, 900),
  applauseTime: paced(2400, 1200),
};
