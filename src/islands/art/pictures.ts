/** Drawn by `npm run art`. As images, hundreds of trees cost the page one element a hex. */
export const PICTURES = import.meta.glob<string>('./pictures/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

export const pictureUrl = (name: string): string | undefined => PICTURES[`./pictures/${name}.svg`];
