import Minus from 'lucide-solid/icons/minus';
import Plus from 'lucide-solid/icons/plus';
import type { JSX } from 'solid-js';
import { Button } from '../../../ui/Button';
import styles from './Stepper.module.css';

export interface StepperProps {
  readonly label: string;
  /** Shown in place of the label. */
  readonly children?: JSX.Element;
  readonly value: number;
  readonly least: number;
  readonly most: number;
  readonly step?: number;
  readonly onChange: (value: number) => void;
}

/** A whole number between two buttons, which cannot be given a wrong value. */
export function Stepper(props: StepperProps): JSX.Element {
  function stepBy(steps: number): void {
    const value = props.value + steps * (props.step ?? 1);
    props.onChange(Math.max(props.least, Math.min(props.most, value)));
  }
  return (
    <div class={styles.stepper} role="group" aria-label={props.label}>
      <span class={styles.label}>{props.children ?? props.label}</span>
      <Button
        icon={Minus}
        aria-label={`Decrease ${props.label}`}
        whyNot={props.value > props.least ? undefined : `The least is ${props.least}.`}
        onClick={() => stepBy(-1)}
      />
      <output>{props.value}</output>
      <Button
        icon={Plus}
        aria-label={`Increase ${props.label}`}
        whyNot={props.value < props.most ? undefined : `The most is ${props.most}.`}
        onClick={() => stepBy(1)}
      />
    </div>
  );
}
