import type { JSX } from 'solid-js';
import type { Development } from '../../../machines/islands';
import styles from './art.module.css';
import { pictureUrl } from './pictures';

/** The picture on a development card. It is as tall as a line, unless its parent says otherwise. */
export function CardFace(props: { readonly card: Development }): JSX.Element {
  return <img class={styles.face} src={pictureUrl(`${props.card}-card`)} alt="" />;
}
