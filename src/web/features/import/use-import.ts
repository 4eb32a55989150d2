import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import type { ImportChoices } from '../../../contract/imports.ts';
import { FILE_TOO_LARGE, MAX_IMPORT_BYTES } from '../../../domain/import/limits.ts';
import { api, ApiError } from '../../api/client.ts';
import { refresh } from '../../api/queries.ts';
import { toast } from '../../ui/toast.ts';

export type Importing = ReturnType<typeof useImport>;

interface Picked {
  name: string;
  /** A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile. */
  content: Promise<ArrayBuffer | undefined>;
  key: number;
}

/** A chosen file, its preview under the user's choices, and importing it. */
export function useImport() {
  const [file, setFile] = useState<Picked>();
  const [choices, setChoices] = useState<Partial<ImportChoices>>({});
  const query = {
    ...choices,
    channelIds: choices.channelIds?.join(),
    columns: choices.columns?.map((pair) => pair.join(':')).join(),
  };

  const preview = useQuery({
    queryKey: ['import preview', file?.key, query],
    queryFn: async ({ signal }) =>
      api('POST /api/imports/preview', { query, form: await formOf(file), signal }),
    enabled: file !== undefined,
    placeholderData: (previous, earlier) =>
      earlier?.queryKey[1] === file?.key ? keepPreviousData(previous) : undefined,
    staleTime: Infinity,
    gcTime: 0,
  });

  const confirm = useMutation({
    mutationFn: async () => {
      const shown = { ...query, channelIds: preview.data?.channelIds.join() };
      return api('POST /api/imports', { query: shown, form: await formOf(file) });
    },
    onSuccess({ message }) {
      toast('good', message, 'It carries on with this page closed.');
      setFile(undefined);
      scrollTo(0, 0);
    },
    onSettled: () => refresh('GET /api/imports'),
  });

  const { reset } = confirm;
  const pick = useCallback(
    ([picked]: File[]) => {
      reset();
      setChoices(({ channelIds }) => ({ channelIds }));
      setFile(picked && { name: picked.name, content: copyOf(picked), key: Date.now() });
    },
    [reset],
  );
  const choose = (change: Partial<ImportChoices>) => setChoices({ ...choices, ...change });
  return { file, pick, choices, choose, preview, confirm };
}

/** One byte past the limit is enough to refuse it. */
const copyOf = (file: File) =>
  file
    .slice(0, MAX_IMPORT_BYTES + 1)
    .arrayBuffer()
    .catch(() => undefined);

async function formOf(file: Picked | undefined): Promise<FormData> {
  const content = await file?.content;
  if (!content) throw new ApiError(400, 'unreadable_file', 'The file could not be opened. Choose it again.');
  if (content.byteLength > MAX_IMPORT_BYTES) throw new ApiError(413, 'too_large', FILE_TOO_LARGE);
  const form = new FormData();
  form.append('file', new Blob([content]), file?.name);
  return form;
}
