import clsx from "clsx";
import { FileText } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { groupBy } from "@/lib/core/files/group-by";
import { comparePaths } from "@/lib/core/files/paths";
import { visible } from "@/lib/i18n/message-values";
import { Disclosure } from "../ui/layout";
import { LongList } from "../ui/long-list";

interface FolderProps {
  readonly folder: string;
  readonly paths: readonly string[];
  readonly current: string;
  readonly onChoose: (path: string) => void;
}

/** The files under one folder. A closed folder draws nothing, which keeps a large package quick. */
export function FolderTree({ folder, paths, current, onChoose }: FolderProps): ReactNode {
  const children = useMemo(() => {
    const groups = groupBy(paths, (path) => /^[^/]*\/?/.exec(path.slice(folder.length))?.[0]);
    return [...groups].sort(([a], [b]) => Number(a.endsWith("/")) - Number(b.endsWith("/")) || comparePaths(a, b));
  }, [folder, paths]);
  return (
    <LongList items={children} className={clsx("text-sm", folder && "ms-2 border-s ps-2")}>
      {([name, inside]) => {
        const path = folder + name;
        return (
          <li key={name}>
            {name.endsWith("/") ? (
              <Disclosure
                lazy
                compact
                summary={visible(name.slice(0, -1))}
                startsOpen={current.startsWith(path) || path === "skills/" || paths.length < 25}
              >
                <FolderTree folder={path} paths={inside} current={current} onChoose={onChoose} />
              </Disclosure>
            ) : (
              <button
                type="button"
                aria-current={path === current}
                className="flex min-h-7 w-full items-center gap-1.5 rounded px-1 text-start -outline-offset-2 hover:bg-raised aria-[current=true]:bg-accent-soft aria-[current=true]:font-semibold"
                onClick={() => onChoose(path)}
              >
                <FileText className="size-3.5 shrink-0 text-muted" />
                {visible(name)}
              </button>
            )}
          </li>
        );
      }}
    </LongList>
  );
}
