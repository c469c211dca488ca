import type { Character } from '../theme/character';
import { ELPHABA } from './cast/elphaba';
import { ENDORA } from './cast/endora';
import { GALINDA } from './cast/galinda';
import { GRANDMAMA } from './cast/grandmama';
import { HERMIONE } from './cast/hermione';
import { JADIS } from './cast/jadis';
import { JIJI } from './cast/jiji';
import { KIKI } from './cast/kiki';
import { MCGONAGALL } from './cast/mcgonagall';
import { MORTICIA } from './cast/morticia';
import { SABRINA } from './cast/sabrina';
import { SALEM } from './cast/salem';
import { SAMANTHA } from './cast/samantha';
import { TABITHA } from './cast/tabitha';
import { WEDNESDAY } from './cast/wednesday';

/** A picture is named for its place in this list, so add new characters at the end. */
export const CAST: readonly Character[] = [
  ELPHABA,
  GALINDA,
  ENDORA,
  SAMANTHA,
  TABITHA,
  GRANDMAMA,
  MORTICIA,
  WEDNESDAY,
  SABRINA,
  SALEM,
  KIKI,
  JIJI,
  HERMIONE,
  MCGONAGALL,
  JADIS,
];
