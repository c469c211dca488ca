import { bitOf, TOPICS } from './data';
import type { Topic } from './data';

type Leanings = Partial<Record<Topic, number>>;

/** How many times likelier a category makes each topic. The first row that matches counts. */
const LEANINGS: readonly (readonly [RegExp, Leanings])[] = [
  [/DOING/, { food: 2, thing: 1.5, living: 2, name: 0.5, abstract: 0.6 }],
  [/KITCHEN/, { food: 10, thing: 3, name: 0.5, abstract: 0.4 }],
  [/FOOD|DRINK|MENU|FRUIT|VEGETABLE|DESSERT|SNACK/, { food: 25, living: 2, abstract: 0.4 }],
  [
    /LIVING|ANIMAL|PLANT|BIRD|NATURE|OUTDOOR|PETS/,
    { living: 15, food: 2, place: 2, abstract: 0.4 },
  ],
  [
    /MAP|CITY|CITIES|COUNTR|STATE|CAPITAL|GEOGRAPHY|LANDMARK/,
    { placeName: 20, place: 3, abstract: 0.4 },
  ],
  [/PLACE/, { place: 4, thing: 2, placeName: 2, abstract: 0.5 }],
  [
    /PROPER|CHARACTER|HUSBAND|FAMILY|STAR|AUTHOR|ARTIST|FAMOUS/,
    { name: 10, person: 2, abstract: 0.4 },
  ],
  [/PEOPLE|PERSON|OCCUPATION|JOB/, { person: 6, abstract: 0.8 }],
  [/HOUSE|WEARING|CLOTH|TOOL/, { thing: 6, name: 0.5, abstract: 0.4 }],
  [/THING/, { thing: 2.5, food: 1.5, living: 1.5, name: 0.5, abstract: 0.7 }],
  [/EVENT|FUN|GAME|SPORT|HOLIDAY/, { event: 2.5, thing: 1.5, abstract: 0.6 }],
  [/(?:)/, { food: 1.5, living: 1.5, thing: 1.3, abstract: 0.6 }],
];

const DOING_OPENS = 60;

/** The category as a prior: a factor for a word with these topic bits, at this place on the board. */
export function priorFor(category: string): (topics: number, position: number) => number {
  const leanings = LEANINGS.find(([names]) => names.test(category))?.[1] ?? {};
  const factors = Array.from({ length: 1 << TOPICS.length }, () => 1);
  for (const topic of TOPICS) {
    const bit = bitOf(topic);
    for (let rest = 0; rest < bit; rest += 1) {
      factors[bit | rest] = (factors[rest] ?? 1) * (leanings[topic] ?? 1);
    }
  }
  const opener = category.includes('DOING') ? bitOf('doing') : 0;
  return (topics, position) =>
    (factors[topics] ?? 1) * (position === 0 && topics & opener ? DOING_OPENS : 1);
}
