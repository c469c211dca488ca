/* The languages that ship. To add one, add it here. */
import type { Alphabet } from '../rules/alphabet';

export interface Language extends Pick<Alphabet, 'letters' | 'vowels' | 'given'> {
  readonly name: string;
  /** Roughly how often each letter comes in a thousand of ordinary writing. A letter that is missing is rarer still. */
  readonly frequencies: string;
  /** Spellings that are common in it and rare in its neighbours. `_` is the start or end of a word. */
  readonly spellings?: string;
  readonly articles?: string;
  readonly ands: string;
  readonly turnsWith?: Alphabet['turnsWith'];
}

/** Every Latin alphabet has all of these, for names and borrowed words. */
const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

// prettier-ignore
export const LANGUAGES = {
  en: {
    name: 'English', letters: LATIN, vowels: 'AEIOU', given: 'RSTLNE',
    articles: 'THE A AN', ands: 'AND',
    spellings: 'th sh ght wh ow ea ck_ y_ ys_ ed_ ing_ ings_ ness ful ous_ tle ble_ dle zle ple_ gle_ ph oa ew aw ai ce_ ge_ ll_ ry ly ure_ ism_ sis_',
    frequencies: 'e120 t85 a82 o75 i70 n67 s65 h50 r50 d42 l42 c32 u29 m25 w22 f21 g21 y20 p20 b17 v10 k10 j2 x2 q1 z1',
  },
  es: {
    name: 'Spanish', letters: 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ', vowels: 'AEIOU', given: 'RSNLDE',
    articles: 'EL LA LOS LAS UN UNA UNOS UNAS', ands: 'Y E',
    spellings: 'os_ as_ ado ada_ ido_ dad_ ero_ era_ ar_ ir_ ía ón_ ue ien ill ej oj aj _ll rr que z_',
    frequencies: 'e122 a115 o87 s80 r69 n67 i62 d50 l50 t46 c40 m32 u29 p25 b22 g18 v11 y10 q9 h7 f7 j5 z5 x2 ó8 í7 á5 é4 ñ4 ú2 ü1 ¿2 ¡2',
  },
  fr: {
    name: 'French', letters: LATIN, vowels: 'AEIOUY', given: 'RSTLNE',
    articles: "LE LA LES L' UN UNE DES", ands: 'ET',
    spellings: 'eau aux eux oi ou eur ais ait ez_ ien ill ette ée que_ ain_ ier_ ère _ch gne re_ ons_',
    frequencies: 'e147 s79 a76 i75 t72 n71 r67 u63 o58 l55 d37 c33 m30 p25 v18 q14 f11 b9 g9 h7 j6 x4 z3 y1 é15 à4 è3 ê2 ç1 â1 î1 ô1 û1 ù1 œ1 ë1 ï1',
  },
  de: {
    name: 'German', letters: `${LATIN}ÄÖÜẞ`, vowels: 'AEIOUÄÖÜ', given: 'RSTLNE',
    articles: 'DER DIE DAS EIN EINE', ands: 'UND',
    spellings: 'sch ung ei tz ch ck pf ff en_ eit hl hn hr hm _zu _ge _ver au rn_ nd_ el_',
    frequencies: 'e164 n98 s73 r70 i66 a65 t62 d51 h46 u42 l34 g30 c27 o26 m25 w19 b19 f17 k14 z11 v8 p7 j3 ü10 ä6 ö4 ß3',
  },
  it: {
    name: 'Italian', letters: LATIN, vowels: 'AEIOU', given: 'RSTLNE',
    articles: "IL LO LA I GLI LE L' UN UNO UNA UN'", ands: 'E ED',
    spellings: 'i_ ino_ ato_ olo_ zz cc gg tto tta tti llo lla lli gli gn chi che cia cio gio gia zion are_ ere_ ire_ ore_ ne_ uo ucc sci',
    frequencies: 'e118 a117 i101 o98 n69 l65 r64 t56 s50 c45 d37 p31 u28 m25 v21 g16 z12 f12 b9 h6 q5 à4 è3 ù2 ì1 ò1 é1',
  },
  pt: {
    name: 'Portuguese', letters: LATIN, vowels: 'AEIOU', given: 'RSDNMA',
    articles: 'O A OS AS UM UMA UNS UMAS', ands: 'E',
    spellings: 'ão ões nh lh os_ as_ ei ou_ ado ade_ ar_ am_ em_ ss',
    frequencies: 'a146 e126 o97 s68 r65 i62 d50 m47 n44 t43 c39 u36 l28 p25 v16 g13 h13 q12 b10 f10 z5 j4 x3 ã7 ç5 á4 ê4 é3 ó3 í2 ú2 â1 ô1 õ1 à1',
  },
  nl: {
    name: 'Dutch', letters: LATIN, vowels: 'AEIOU', given: 'RSTDNE',
    articles: 'DE HET EEN', ands: 'EN',
    spellings: 'aa ij uu oe ui eu ee oo sch _ge _ver _z _v en_ je_ jes_ heid cht _aan ie kk aar oor eer ijk sje',
    frequencies: 'e189 n100 a75 t68 i65 r64 o61 d59 s37 l36 g34 v29 h24 k23 m22 u20 b16 p16 w15 j15 z14 c12 f8 ë1 é1 ï1',
  },
  sv: {
    name: 'Swedish', letters: `${LATIN}ÅÄÖ`, vowels: 'AEIOUYÅÄÖ', given: 'RSTLNE',
    articles: 'EN ETT', ands: 'OCH',
    spellings: 'kk tt_ ck sj tj kj sk ning ar_ or_ na_ et_ ad_ are_ ig_ dd gg ll_ ns_ rs_ ts_',
    frequencies: 'e101 a94 n85 r84 t77 s66 i58 l53 d47 o45 m35 k31 g29 v24 h21 f20 u19 p18 b15 c15 y7 j6 x2 w1 ä18 å13 ö13',
  },
  pl: {
    name: 'Polish', letters: 'AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ', vowels: 'AĄEĘIOÓUY', given: 'ZNRWSA',
    ands: 'I',
    spellings: 'sz cz rz dz ie ow wi ek_ ka_ ki_ ny_ wy ch',
    frequencies: 'a90 i83 e79 o76 n56 z56 r46 w45 s43 t40 c40 y39 k34 d33 p31 m29 j23 u23 l21 b15 g14 h11 f3 ł17 ę11 ą10 ż9 ó8 ś7 ć4 ń2 ź1',
  },
  cs: {
    name: 'Czech', letters: 'ABCČDEFGHIJKLMNOPQRŘSŠTUVWXYZŽ', vowels: 'AEIOUY', given: 'NTSVLE',
    ands: 'A',
    spellings: 'ek_ ka_ ko_ ce_ ov ch st_ vl kr',
    frequencies: 'o84 e78 n66 a66 t55 v44 s46 i45 l41 k38 r39 d36 p34 m33 u31 z21 j20 y18 b16 c16 h13 g3 f3 x1 í31 á21 ě15 ř12 é12 ý9 č10 ž10 š8 ů6 ú1 ň1 ť1 ď1 ó1',
  },
  tr: {
    name: 'Turkish', letters: 'ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ', vowels: 'AEIİOÖUÜ', given: 'NRLKDA',
    articles: 'BİR', ands: 'VE', turnsWith: { Î: 'İ' },
    frequencies: 'a119 e89 i86 n75 r67 l59 k47 d47 m38 y33 t30 u32 s30 b28 o25 z15 g13 h12 c10 v10 p9 f5 ı51 ü19 ş18 ç12 ğ11 ö8 â1',
  },
  el: {
    name: 'Greek', letters: 'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ', vowels: 'ΑΕΗΙΟΥΩ', given: 'ΤΣΝΡΠΑ',
    articles: 'Ο Η ΤΟ ΟΙ ΤΑ ΕΝΑΣ ΜΙΑ ΕΝΑ', ands: 'ΚΑΙ',
    frequencies: 'α114 ο103 ι93 ε86 τ79 σ78 ν62 η54 υ44 ρ43 π40 κ40 μ34 λ27 ω21 δ17 γ17 χ12 θ11 φ8 β7 ξ4 ζ3 ψ1',
  },
  ru: {
    name: 'Russian', letters: 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ', vowels: 'АЕИОУЫЭЮЯ', given: 'НТСРВО',
    ands: 'И',
    frequencies: 'о110 е85 а80 и74 н67 т63 с55 р47 в45 л44 к35 м32 д30 п28 у26 я20 ы19 ь17 г17 з17 б16 ч14 й12 х10 ж9 ш7 ю6 ц5 щ4 э3 ф3 ъ1 ё2',
  },
  uk: {
    name: 'Ukrainian', letters: 'АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ', vowels: 'АЕЄИІЇОУЮЯ', given: 'НВТРСО',
    ands: 'І Й ТА',
    frequencies: 'о93 а83 н71 и60 і57 в55 т52 р49 е46 с42 к40 л36 у35 д33 м30 п29 я22 з21 ь18 б17 г16 ч14 й12 х12 ц10 ж9 ю8 ш8 ї7 щ4 є5 ф3 ґ1',
  },
} satisfies Record<string, Language>;

export type LanguageTag = keyof typeof LANGUAGES;

export const isLanguageTag = (tag: string): tag is LanguageTag => Object.hasOwn(LANGUAGES, tag);
export const LANGUAGE_TAGS = Object.keys(LANGUAGES).filter(isLanguageTag);

/** By small letter. */
export function frequenciesOf(tag: LanguageTag): Map<string, number> {
  return new Map(
    LANGUAGES[tag].frequencies.split(' ').map((each) => [each.charAt(0), Number(each.slice(1))]),
  );
}
