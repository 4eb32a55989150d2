import { ImagePlus, Upload } from 'lucide-react';
import { FILE_LIMITS } from '../../../domain/media/limits.ts';
import { mayShrink } from '../../shared/media/shrink-photo.ts';
import { AllowanceNote } from '../../shared/plan/allowance-note.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { CheckField } from '../../ui/fields.tsx';
import { FileInput } from '../../ui/file-input.tsx';
import { useStoredState } from '../../ui/stored-state.ts';
import { useFileDrop } from '../../ui/use-file-drop.ts';
import { UploadPreview } from './upload-preview.tsx';
import { addUploads, cancelUploads, removeUpload, startUploads, useUploads } from './upload-queue.ts';

export function Uploader() {
  const [choices, setChoices] = useStoredState('upload-choices', { shrink: true });
  const { uploads, isBusy } = useUploads();
  const isDragging = useFileDrop(addUploads);
  const problems = [...new Set(uploads.flatMap(({ problem }) => problem ?? []))];

  return (
    <section aria-label="Upload" className="mb-4">
      <label
        className={`relative flex items-center gap-3 rounded-2xl border border-dashed p-3 hover:bg-accent-soft has-focus-visible:outline-2 has-focus-visible:outline-accent sm:justify-center sm:py-6 ${isDragging ? 'border-accent bg-accent-soft' : 'border-edge bg-surface'}`}
      >
        <ImagePlus size={30} className="shrink-0 text-accent" />
        <span>
          <span className="block font-bold">
            {isDragging ? 'Drop to add' : 'Choose photos or videos'}
            {!isDragging && <span className="max-sm:hidden">, or drop them here</span>}
          </span>
          <span className="block text-xs text-muted sm:text-sm">
            Photos up to {FILE_LIMITS.image.label} (very large ones are scaled down),{' '}
            <span className="whitespace-nowrap">videos up to {FILE_LIMITS.video.label}</span>
          </span>
        </span>
        <FileInput
          accept="image/*,video/*,.heic,.heif"
          multiple
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onFiles={addUploads}
        />
      </label>
      <AllowanceNote meter="images" needs={isBusy ? 0 : uploads.length} className="mt-2" />
      {uploads.length > 0 && (
        <>
          <ul className="mt-4 flex gap-3 overflow-x-auto pb-1">
            {uploads.map((upload) => (
              <UploadPreview
                key={upload.previewUrl}
                upload={upload}
                isBusy={isBusy}
                onRemove={() => removeUpload(upload)}
                onRetry={() => void startUploads([upload], choices)}
              />
            ))}
          </ul>
          {!isBusy && problems.length > 0 && (
            <Alert tone="bad" title="Upload failed." className="mt-3">
              {problems.map((problem) => (
                <span key={problem} className="block">
                  {problem}
                </span>
              ))}
            </Alert>
          )}
          <div className="mt-3 flex flex-wrap items-center gap-x-5 gap-y-1">
            <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1">
              <Button variant="primary" busy={isBusy} onClick={() => void startUploads(uploads, choices)}>
                <Upload />
                Upload {uploads.length} File(s)
              </Button>
              {isBusy && <Button onClick={cancelUploads}>Cancel</Button>}
            </div>
            {uploads.some(({ file }) => mayShrink(file)) && (
              <CheckField
                checked={choices.shrink}
                disabled={isBusy}
                onChange={({ target }) => setChoices({ shrink: target.checked })}
              >
                Shrink large photos first, to save data
              </CheckField>
            )}
          </div>
        </>
      )}
    </section>
  );
}
