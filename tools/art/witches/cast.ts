import type { Character } from '../theme/character';
import { ELPHABA } from './cast/elphaba';
import { ENDORA } from './cast/endora';
import { GALINDA } from './cast/galinda';
import { GRANDMAMA } from './cast/grandmama';
import { HERMIONE } from './cast/hermione';
import { JADIS } from './cast/jadis';
import { JIJI } from './cast/jiji';
import { KIKI } from './cast/kiki';
import { LAFAYETTE } from './cast/lafayette';
import { MCGONAGALL } from './cast/mcgonagall';
import { MELISANDRE } from './cast/melisandre';
import { MILDRED } from './cast/mildred';
import { MORTICIA } from './cast/morticia';
import { SABRINA } from './cast/sabrina';
import { SALEM } from './cast/salem';
import { SAMANTHA } from './cast/samantha';
import { TABITHA } from './cast/tabitha';
import { WEDNESDAY } from './cast/wednesday';
import { WENDY } from './cast/wendy';
import { WILLOW } from './cast/willow';
import { WITCH_HAZEL } from './cast/witch-hazel';
import { YUBABA } from './cast/yubaba';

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
  LAFAYETTE,
  MELISANDRE,
  MILDRED,
  WENDY,
  WILLOW,
  WITCH_HAZEL,
  YUBABA,
];
