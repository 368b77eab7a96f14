import clsx from "clsx";
import { Puzzle } from "lucide-react";
import type { ReactNode } from "react";
import { BlobImage } from "../ui/blob-image";

export function PluginIcon({ blob, className }: { blob: Blob | undefined; className: string }): ReactNode {
  return blob ? (
    <BlobImage blob={blob} alt="" className={clsx("shrink-0 rounded-[22%] border object-contain", className)} />
  ) : (
    <span className={clsx("grid shrink-0 place-items-center rounded-[22%] bg-raised text-muted", className)}>
      <Puzzle className="size-1/2" />
    </span>
  );
}
