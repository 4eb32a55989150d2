declare module 'libheif-js/wasm-bundle.js' {
  /** A function of libheif's C interface that can fail takes the address of its error first. */
  type Call = (error: number, ...parameters: number[]) => void;

  const libheif: {
    HEAPU8: Uint8Array;
    HEAPU32: Uint32Array;
    _malloc(bytes: number): number;
    _heif_context_alloc(): number;
    _heif_context_read_from_memory_without_copy: Call;
    _heif_context_get_primary_image_handle: Call;
    _heif_image_handle_get_width(handle: number): number;
    _heif_image_handle_get_height(handle: number): number;
    _heif_image_handle_get_image_tiling: Call;
    _heif_image_handle_decode_image_tile: Call;
    _heif_decode_image: Call;
    _heif_image_get_plane_readonly(image: number, channel: number, stride: number): number;
    _heif_image_release(image: number): void;
  };
  export default libheif;
}
