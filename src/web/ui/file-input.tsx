import type { ComponentProps } from 'react';

export function FileInput({
  onFiles,
  ...input
}: ComponentProps<'input'> & { onFiles: (files: File[]) => void }) {
  return (
    <input
      type="file"
      {...input}
      onChange={({ target }) => {
        onFiles(Array.from(target.files ?? []));
        // So that the same file can be chosen again.
        target.value = '';
      }}
    />
  );
}
