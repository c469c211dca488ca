import { answersMachine } from '../../../machines/shell';
import { useFlow } from '../hosting/flows';

export interface AnswersSwitch {
  readonly areShown: boolean;
  readonly onChange: (areShown: boolean) => void;
}

/** Runs the chart behind a desk's "Show me the answers". */
export function useAnswers(): AnswersSwitch {
  const { snapshot, send } = useFlow(answersMachine);
  return {
    get areShown() {
      return snapshot().matches('shown');
    },
    onChange: (areShown) => send({ type: areShown ? 'SHOW' : 'HIDE' }),
  };
}
