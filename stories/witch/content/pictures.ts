import type { DraftPicture } from '../../../machines/witch';

function smiley(colour: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">
    <circle cx="8" cy="8" r="7" fill="${colour}"/>
    <path d="M6 6v1m4-1v1M5 10q3 3 6 0" fill="none" stroke="#000" stroke-linecap="round"/>
  </svg>`;
}

/** A picture as the maker holds it: a face, in the colour that it is named for. */
export function draftPicture(name: string, place = 0): DraftPicture {
  return {
    basename: `${place}`,
    fileName: `${name || 'IMG'}_${place}.svg`,
    name,
    group: null,
    description: '',
    altText: '',
    source: new Blob([smiley(name || 'white')], { type: 'image/svg+xml' }),
  };
}
