import type { JSX } from 'solid-js';
import type { Cards, Terms } from '../../../../machines/islands';
import { CardCounter } from './CardCounter';
import { whyNoneLeft } from './wording';

export interface TermsEditorProps {
  readonly hand: Cards;
  readonly terms: Terms;
  readonly onChange: (terms: Terms) => void;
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
        onChange={(give) => props.onChange({ ...props.terms, give })}
        onRefused={props.onRefused}
      />
      <CardCounter
        label="You get"
        chosen={props.terms.take}
        onChange={(take) => props.onChange({ ...props.terms, take })}
        onRefused={props.onRefused}
      />
    </>
  );
}
