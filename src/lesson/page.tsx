import type { JSX } from 'solid-js';
import { replaceAddress } from '../app/routing/address';
import { Lesson } from './Lesson';

/** `#/learn/<topic>`. The address follows the lesson, so that a reload keeps the place. */
export default function LessonPage(props: { readonly part?: string }): JSX.Element {
  return <Lesson topic={props.part} onTopic={(topic) => replaceAddress(`learn/${topic}`)} />;
}
