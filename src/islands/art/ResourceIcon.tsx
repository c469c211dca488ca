import type { JSX } from 'solid-js';
import type { Resource } from '../../../machines/islands';
import { IconFrame } from './IconFrame';
import type { IconProps } from './IconFrame';
import { pictureUrl } from './pictures';

type Goods = Resource | 'gold';

/** A resource, or gold, 48 units square about the origin. */
export function ResourceArt(props: { resource: Goods }): JSX.Element {
  return (
    <image href={pictureUrl(`${props.resource}-icon`)} x="-24" y="-24" width="48" height="48" />
  );
}

export function ResourceIcon(props: IconProps & { resource: Goods }): JSX.Element {
  return (
    <IconFrame reach={24} class={props.class} size={props.size}>
      <ResourceArt resource={props.resource} />
    </IconFrame>
  );
}
