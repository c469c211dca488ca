import { Show } from 'solid-js';
import type { JSX } from 'solid-js';
import { alphabetFor, LANGUAGE_TAGS, nameOfLanguage } from '../../../machines/wheel';
import type { ListLanguage, ListRow } from '../../../machines/wheel';
import { useDialog } from '../../app/hosting/dialog';
import { Select } from '../../ui/Select';
import { AlphabetDialog } from './AlphabetDialog';

export interface LanguageFieldProps {
  readonly language: ListLanguage;
  readonly rows: readonly ListRow[];
  /** Whether it only follows from the list's letters. */
  readonly isSuggested: boolean;
  readonly onChange: (language: ListLanguage) => void;
}

const TYPE_ONE = 'Type an alphabet…';

export function LanguageField(props: LanguageFieldProps): JSX.Element {
  const dialog = useDialog('Your own alphabet');
  const options = (): { value: ListLanguage | null; label: string }[] => [
    ...[...LANGUAGE_TAGS, ...(typeof props.language === 'string' ? [] : [props.language])].map(
      (value) => ({
        value,
        label: nameOfLanguage(value),
      }),
    ),
    { value: null, label: TYPE_ONE },
  ];
  return (
    <>
      <Select
        label={props.isSuggested ? 'Language (a guess)' : 'Language'}
        options={options()}
        value={dialog.isOpen() ? null : props.language}
        onChange={(language) => (language ? props.onChange(language) : dialog.open())}
      />
      <Show when={dialog.isOpen()}>
        <AlphabetDialog
          start={alphabetFor(
            props.language,
            props.rows.map(({ text }) => text),
          )}
          onChange={(typed) => {
            props.onChange(typed);
            dialog.close();
          }}
          onCancel={dialog.close}
        />
      </Show>
    </>
  );
}
