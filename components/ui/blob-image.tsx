import { type ComponentProps, type ReactNode, useCallback } from "react";

/** For raster pictures only: an SVG at a blob address would run its scripts if it were opened in a tab. */
export function BlobImage({ blob, alt, ...rest }: ComponentProps<"img"> & { blob: Blob; alt: string }): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const address = URL.createObjectURL(new Blob([blob], { type: "image/png" }));
      image.src = address;
      return () => URL.revokeObjectURL(address);
    },
    [blob],
  );
  return <img ref={show} alt={alt} {...rest} />;
}
