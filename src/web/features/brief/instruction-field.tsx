import { useEffect, useRef } from 'react';
import { MAX_INSTRUCTION_LENGTH } from '../../../domain/planning/brief.ts';
import type { ApiError } from '../../api/client.ts';
import { ConnectAi } from '../../shared/writing/connect-ai.tsx';
import { Alert } from '../../ui/alert.tsx';
import { TextArea } from '../../ui/fields.tsx';
import { Link } from '../../ui/link.tsx';
import type { FormSection } from './brief-form-state.ts';

/** The instruction's text box, with any question that the writer has about it. */
export function InstructionField({ form, change, question }: FormSection & { question: ApiError | null }) {
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (!question) return;
    field.current?.focus({ preventScroll: true });
    field.current?.scrollIntoView({ block: 'center' });
  }, [question]);
  const isBlank = form.instruction === '' && form.photos.length + form.productIds.length === 0;

  return (
    <div className="space-y-2">
      <TextArea
        ref={field}
        label="Post Instructions"
        rows={3}
        maxLength={MAX_INSTRUCTION_LENGTH}
        placeholder="What are you selling or announcing? Give the price, place and dates."
        className="[&_textarea]:field-sizing-content [&_textarea]:max-h-72 [&_textarea]:min-h-24"
        hint={
          isBlank &&
          !question && (
            <>
              Left empty, posts are about the products in your{' '}
              <Link to="/brand" className="link">
                brand profile
              </Link>
              .
            </>
          )
        }
        value={form.instruction}
        onChange={({ target }) => change({ instruction: target.value })}
      />
      {question && (
        <Alert tone="info">
          {question.message} {question.code === 'needs_model' && <ConnectAi />}
        </Alert>
      )}
    </div>
  );
}
