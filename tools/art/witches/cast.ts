import type { Character } from '../theme/character';
import { BABA_YAGA } from './cast/baba-yaga';
import { BAI_SUZHEN } from './cast/bai-suzhen';
import { BEFANA } from './cast/befana';
import { CIRCE } from './cast/circe';
import { ELPHABA } from './cast/elphaba';
import { ENDORA } from './cast/endora';
import { GALINDA } from './cast/galinda';
import { GINGERBREAD_WITCH } from './cast/gingerbread-witch';
import { GRANDMAMA } from './cast/grandmama';
import { HECATE } from './cast/hecate';
import { HERMIONE } from './cast/hermione';
import { JADIS } from './cast/jadis';
import { JIJI } from './cast/jiji';
import { KIKI } from './cast/kiki';
import { LAFAYETTE } from './cast/lafayette';
import { LOUHI } from './cast/louhi';
import { MCGONAGALL } from './cast/mcgonagall';
import { MELISANDRE } from './cast/melisandre';
import { MILDRED } from './cast/mildred';
import { MORGAN } from './cast/morgan';
import { MORTICIA } from './cast/morticia';
import { SABRINA } from './cast/sabrina';
import { SALEM } from './cast/salem';
import { SAMANTHA } from './cast/samantha';
import { TABITHA } from './cast/tabitha';
import { WEDNESDAY } from './cast/wednesday';
import { WEIRD_SISTERS } from './cast/weird-sisters';
import { WENDY } from './cast/wendy';
import { WILLOW } from './cast/willow';
import { WITCH_HAZEL } from './cast/witch-hazel';
import { YAMAUBA } from './cast/yamauba';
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
  BABA_YAGA,
  CIRCE,
  MORGAN,
  WEIRD_SISTERS,
  BAI_SUZHEN,
  HECATE,
  BEFANA,
  GINGERBREAD_WITCH,
  YAMAUBA,
  LOUHI,
];
