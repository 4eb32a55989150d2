import { FileImage, FileVideo, RotateCw, X } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Progress } from '../../ui/states.tsx';
import { formatBytes } from './format-media.ts';
import type { Upload } from './upload-queue.ts';

interface PreviewProps {
  upload: Upload;
  isBusy: boolean;
  onRemove: () => void;
  onRetry: () => void;
}

export function UploadPreview({ upload, isBusy, onRemove, onRetry }: PreviewProps) {
  const { file, share, problem } = upload;
  const stage = share === 1 ? 'Checking...' : `${Math.floor((share ?? 0) * 100)}%`;
  return (
    <li className="relative w-40 shrink-0 space-y-1.5 text-xs">
      <Picture {...upload} />
      {!isBusy && (
        <Button
          size="compact"
          aria-label={`Remove ${file.name}`}
          onClick={onRemove}
          className="absolute top-1.5 right-1.5"
        >
          <X />
        </Button>
      )}
      {problem && !isBusy && (
        <Button
          size="compact"
          aria-label={`Retry ${file.name}`}
          onClick={onRetry}
          className="absolute top-1.5 left-1.5"
        >
          <RotateCw />
          Retry
        </Button>
      )}
      {share !== undefined && <Progress label={`Uploading ${file.name}`} share={share} />}
      <p className="flex justify-between gap-2">
        <span className="truncate font-semibold">{file.name}</span>
        <span className="shrink-0 text-muted tabular-nums">
          {share === undefined ? formatBytes(file.size) : stage}
        </span>
      </p>
      {problem && <p className="font-semibold text-bad">Not uploaded</p>}
    </li>
  );
}

/** An icon stands in for what this browser cannot show, such as HEIC. */
function Picture({ file, previewUrl }: Upload) {
  const [isShowable, setShowable] = useState(true);
  const isVideo = file.type.startsWith('video/');
  const shared = {
    className: 'size-40 rounded-xl bg-sunken object-cover',
    onError: () => setShowable(false),
  };
  if (!isShowable) {
    const Icon = isVideo ? FileVideo : FileImage;
    return (
      <div className="grid size-40 place-items-center rounded-xl bg-sunken text-muted">
        <Icon size={32} />
      </div>
    );
  }
  // Safari draws no frame until it is asked for a time.
  return isVideo ? (
    <video src={`${previewUrl}#t=0.1`} muted playsInline preload="metadata" {...shared} />
  ) : (
    <img src={previewUrl} alt="" loading="lazy" decoding="async" {...shared} />
  );
}
