import { cuss } from 'cuss';
import { readPackageFile } from './sources';

/** On a list, or a listed word with an ending, but innocent in a word game. */
const HARMLESS = new Set(
  `ABUSE ASSESS BABE BALLS BANGING BUTTER BUTTERS CHUNKY CRACK CRACKED CRACKING CRACKER DEMON DEMONS
  DEVIL DEVILED DRUG FLANGE FOURSOME FRUITCAKE GABLE GOD GROSS GUINEA HOMICIDE IKE JESUS JIG LIQUOR LOSER
  MURDER NOOK NIGERIAN PADDY PECK PECKING PISTOL PIXIE POLLOCK POM PUSSYCAT RADICAL RANDY RIBBED SMACK
  SPADE SPICE SPICED SPICING SPIT SWALLOW TANG TINKER TINKERING TINKLE TRAP WELFARE WILLIE YANK YANKEE`
    .split(/\s+/)
    .flatMap((word) => [word, `${word}S`]),
);

/** Obscenities and slurs, with their endings. */
export function unspeakableWords(): Set<string> {
  const naughty: string[] = JSON.parse(readPackageFile('naughty-words/en.json'));
  const listed = [...naughty, ...Object.keys(cuss).filter((word) => cuss[word] !== 0)]
    .map((word) => word.toUpperCase())
    .filter((word) => /^[A-Z]+$/.test(word) && !HARMLESS.has(word));
  const forms = listed.flatMap((word) =>
    ['', 'S', 'ES', 'ED', 'ING', "'S"].map((ending) => word + ending),
  );
  return new Set(forms.filter((word) => !HARMLESS.has(word)));
}
