import type { JSX } from 'solid-js';
import type { Cards, Terms, TermsChange } from '../../../../machines/islands';
import { CardCounter } from './CardCounter';
import { whyNoneLeft } from './wording';

export interface TermsEditorProps {
  readonly hand: Cards;
  readonly terms: Terms;
  readonly onChange: (change: TermsChange) => void;
  readonly onRefused: (reason: string) => void;
}

export function TermsEditor(props: TermsEditorProps): JSX.Element {
  return (
    <>
      <CardCounter
        label="You give"
        chosen={props.terms.give}
        caption={(resource) => `${props.hand[resource]} in hand`}
        whyNoMore={(resource) => whyNoneLeft(props.hand, props.terms.give, resource)}
        onChange={(resource, by) => props.onChange({ side: 'give', resource, by })}
        onRefused={props.onRefused}
      />
      <CardCounter
        label="You get"
        chosen={props.terms.take}
        onChange={(resource, by) => props.onChange({ side: 'take', resource, by })}
        onRefused={props.onRefused}
      />
    </>
  );
}
