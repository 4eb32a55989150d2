import { LANGUAGES, type Language } from '../../../domain/brand/brand.ts';
import { Choice } from '../../ui/fields.tsx';
import { LANGUAGE_LABELS } from './labels.ts';

interface Props {
  /** Empty for the brand's. */
  value: Language | '';
  onChoose: (language: Language | '') => void;
}

export function LanguageChoice(props: Props) {
  const languages = LANGUAGES.map((language) => [language, LANGUAGE_LABELS[language]] as const);
  return <Choice label="Language" options={[['', 'As in Brand'], ...languages]} {...props} />;
}
