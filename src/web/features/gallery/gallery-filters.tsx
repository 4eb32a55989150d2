import { Search } from 'lucide-react';
import { MAX_SEARCH_LENGTH } from '../../../domain/media/limits.ts';
import { useApi } from '../../api/queries.ts';
import type { Filters } from '../../shared/media/use-gallery.ts';

export function GalleryFilters({
  filters,
  onChange,
}: {
  filters: Filters;
  onChange: (filters: Filters) => void;
}) {
  const known = useApi('GET /api/media/tags').data ?? [];
  const tags = [...new Set([...known, filters.tag])].filter(Boolean);
  return (
    <search className="mb-1 flex flex-wrap gap-2">
      <div className="relative min-w-36 grow basis-0">
        <Search size={18} className="pointer-events-none absolute top-3.5 left-3.5 text-muted" />
        <input
          type="search"
          aria-label="Search media"
          placeholder="Name or tag"
          maxLength={MAX_SEARCH_LENGTH}
          value={filters.search}
          onChange={({ target }) => onChange({ ...filters, search: target.value })}
          className="control pl-10"
        />
      </div>
      <select
        aria-label="Type"
        value={filters.type}
        onChange={({ target }) => onChange({ ...filters, type: target.value as Filters['type'] })}
        className="control w-29 sm:w-40"
      >
        <option value="">All types</option>
        <option value="image">Photos</option>
        <option value="video">Videos</option>
      </select>
      {tags.length > 0 && (
        <select
          aria-label="Tag"
          value={filters.tag}
          onChange={({ target }) => onChange({ ...filters, tag: target.value })}
          className="control w-29 sm:w-40"
        >
          <option value="">All tags</option>
          {tags.map((tag) => (
            <option key={tag}>{tag}</option>
          ))}
        </select>
      )}
    </search>
  );
}
