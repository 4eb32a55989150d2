import { ImagePlus, Upload as UploadIcon, X } from 'lucide-react';
import { FILE_LIMITS } from '../../../domain/media-limits.ts';
import { Button } from '../../ui/button.tsx';
import { Progress } from '../../ui/states.tsx';
import { useUploads, type Upload } from './use-uploads.ts';

export function Uploader() {
  const { uploads, isBusy, add, remove, start, cancel } = useUploads();
  return (
    <section aria-label="Upload" className="card mb-8 p-3 sm:p-4">
      <label className="relative flex items-center gap-4 rounded-xl border border-dashed border-edge bg-page p-4 hover:bg-accent-soft has-focus-visible:outline-2 has-focus-visible:outline-accent sm:justify-center sm:py-8">
        <ImagePlus size={30} className="shrink-0 text-accent" />
        <span>
          <span className="block font-bold">Choose photos</span>
          <span className="text-sm text-muted">
            JPEG, PNG, WebP, GIF or AVIF, up to {FILE_LIMITS.image.label} each
          </span>
        </span>
        <input
          type="file"
          accept="image/*"
          multiple
          disabled={isBusy}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onChange={({ target }) => {
            add(Array.from(target.files ?? []));
            target.value = '';
          }}
        />
      </label>
      {uploads.length > 0 && (
        <>
          <ul className="mt-4 flex gap-3 overflow-x-auto pb-1">
            {uploads.map((upload) => (
              <Preview
                key={upload.previewUrl}
                upload={upload}
                onRemove={isBusy ? undefined : () => remove(upload)}
              />
            ))}
          </ul>
          <div className="mt-3 flex gap-2 max-sm:*:flex-1">
            <Button variant="primary" busy={isBusy} onClick={() => void start()}>
              <UploadIcon />
              Upload {uploads.length} File(s)
            </Button>
            {isBusy && <Button onClick={cancel}>Cancel</Button>}
          </div>
        </>
      )}
    </section>
  );
}

function Preview({
  upload: { file, previewUrl, share, problem },
  onRemove,
}: {
  upload: Upload;
  onRemove: (() => void) | undefined;
}) {
  return (
    <li className="relative w-40 shrink-0 space-y-1.5 text-xs">
      <img src={previewUrl} alt="" className="size-40 rounded-xl bg-sunken object-cover" />
      {onRemove && (
        <Button
          size="compact"
          aria-label={`Remove ${file.name}`}
          onClick={onRemove}
          className="absolute top-1.5 right-1.5"
        >
          <X />
        </Button>
      )}
      {share !== undefined && <Progress label={`Uploading ${file.name}`} share={share} />}
      <p className={problem ? 'font-semibold text-bad' : 'truncate text-muted'}>{problem ?? file.name}</p>
    </li>
  );
}
