import { Archive, Trash2 } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { type ListedProject, listProjects, markDeleted, purgeIfDue, undoDeleteMs } from "@/lib/browser/project-list";
import { PluginIcon } from "../preview/plugin-icon";
import { IconButton } from "../ui/button";
import { LongList } from "../ui/long-list";
import { notify, withdraw } from "../ui/toasts";
import { Badge, Notice } from "../ui/tone";
import { useAsync } from "../ui/use-async";
import { builderAddress } from "../workspace/builder-address";
import { useUnsavedSessions } from "../workspace/unsaved-sessions";
import { useAttempt } from "../workspace/use-failure";

export function ProjectCards(): ReactNode {
  const t = useTranslations("home");
  const attempt = useAttempt();
  const unsaved = useUnsavedSessions();
  const [list, setList] = useState(() => listProjects);
  const refresh = useCallback(() => setList(() => () => listProjects()), []);
  const { value: projects = [], error } = useAsync(list);
  // Another tab may have changed them.
  useEffect(() => {
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [refresh]);

  const remove = async (id: string, name: string): Promise<void> => {
    if (!(await attempt(() => markDeleted(id, true)))) return;
    refresh();
    const toast = {
      text: t("deleted", { name }),
      action: { label: t("undo"), run: () => attempt(() => markDeleted(id, false)).then(refresh) },
    };
    notify(toast);
    document.getElementById("main")?.focus({ preventScroll: true });
    setTimeout(() => {
      withdraw(toast);
      void attempt(() => purgeIfDue(id));
    }, undoDeleteMs + 100);
  };

  return (
    <>
      {error !== undefined && (
        <Notice tone="warn" title={t("noStorage")}>
          {t("noStorageText")}
        </Notice>
      )}
      {unsaved.map(({ state: { id } }) => (
        <Notice key={id} tone="bad" title={t("unsaved")}>
          <Link href={builderAddress(id)} prefetch={false} className="link">
            {t("unsavedLink")}
          </Link>
        </Notice>
      ))}
      {projects.length > 0 && (
        <section className="space-y-3 pt-2">
          <div>
            <h2 className="text-xl font-semibold">{t("yours")}</h2>
            <p className="text-sm text-muted">{t("whereKept")}</p>
          </div>
          <LongList items={projects} first={30} className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
            {(project) => (
              <Card key={project.id} project={project} onDelete={(name) => void remove(project.id, name)} />
            )}
          </LongList>
        </section>
      )}
    </>
  );
}

function Card({ project, onDelete }: { project: ListedProject; onDelete: (name: string) => void }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const attempt = useAttempt();
  const { id, summary, updatedAt, isNewer } = project;
  const name = summary ? summary.name || t("builder.untitled") : t("home.unreadable");
  const backUp = (): void => void attempt(async () => (await import("./actions")).backUp(id));
  return (
    <li className="card relative flex min-w-0 flex-col gap-3 p-4 hover:border-edge">
      <div className="flex items-center gap-3">
        <PluginIcon blob={summary?.icon instanceof Blob ? summary.icon : undefined} className="size-11" />
        <div className="min-w-0">
          <Link
            href={builderAddress(id)}
            prefetch={false}
            className="line-clamp-2 font-semibold after:absolute after:inset-0"
          >
            {name}
          </Link>
          {updatedAt > 0 && (
            <p className="text-sm text-muted">
              {format.dateTime(updatedAt, { dateStyle: "medium", timeStyle: "short" })}
            </p>
          )}
        </div>
      </div>
      <p className="line-clamp-2 grow text-sm text-muted">
        {summary
          ? summary.description || t("preview.contents", { skills: summary.skills, connectors: summary.connectors })
          : t(isNewer ? "home.fromNewer" : "home.damaged")}
      </p>
      <div className="flex items-center">
        {summary && (
          <Badge icon tone={summary.ready ? "good" : "neutral"}>
            {t(summary.ready ? "findings.ready" : "findings.notReady")}
          </Badge>
        )}
        <div className="relative ms-auto flex">
          {summary && <IconButton icon={Archive} label={t("home.backUp", { name })} onClick={backUp} />}
          {!isNewer && <IconButton icon={Trash2} label={t("home.delete", { name })} onClick={() => onDelete(name)} />}
        </div>
      </div>
    </li>
  );
}
