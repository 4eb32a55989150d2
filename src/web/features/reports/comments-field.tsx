import type { ComponentProps } from 'react';
import { MAX_COMMENTS_LENGTH } from '../../../domain/results/report.ts';
import { TextArea } from '../../ui/fields.tsx';

export function CommentsField(props: ComponentProps<typeof TextArea>) {
  return (
    <TextArea
      rows={4}
      optional
      maxLength={MAX_COMMENTS_LENGTH}
      placeholder="What went well, and what comes next"
      {...props}
    />
  );
}
