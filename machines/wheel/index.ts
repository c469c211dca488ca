export {
  angleAt,
  buttonSpeed,
  FULL_TURN,
  MAX_SPIN_SPEED,
  MIN_SPIN_SPEED,
  spinWheel,
  wedgeAt,
} from './rules/spin';
export type { Spin } from './rules/spin';
export { wedgeSchema, wedgesForRound } from './rules/wedges';
export type { Wedge } from './rules/wedges';
