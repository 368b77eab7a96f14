import { ArrowRightLeft, Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { v4 as uuid } from "uuid";
import { asNewPlugin } from "@/lib/core/edits/copy-plugin";
import { applyEdits } from "@/lib/core/edits/edit";
import type { Plugin } from "@/lib/core/plugin/plugin";
import type { Report } from "@/lib/core/rules/check";
import { Verdict } from "../findings/verdict";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Choices } from "../ui/field";
import { Notice } from "../ui/tone";
import { useJob } from "../ui/use-job";
import { builderAddress } from "../workspace/builder-address";
import { openDrop } from "../workspace/open-drop";
import { createProject } from "../workspace/sessions";
import { useAttempt, useFailureText } from "../workspace/use-failure";
import { useWording } from "../workspace/use-wording";
import type { Inspection } from "./use-inspection";

/** The verdict, or the name of what this is instead of a Cowork package. */
export function PackageVerdict({ inspection, report }: { inspection: Inspection; report: Report }): ReactNode {
  const t = useTranslations("inspect");
  const wording = useWording();
  const failureText = useFailureText();
  const router = useRouter();
  const converting = useJob();
  const [isCopying, setCopying] = useState(false);
  const { plugin, findings } = report;
  const other = findings.find(
    ({ code, args, variant }) =>
      (code === "manifest-missing" && args?.format) || (code === "package-empty" && variant === "teamsApp"),
  );
  const convert = (): void =>
    void converting.run(async (signal, onProgress) =>
      router.push(await openDrop(inspection.dropped, signal, onProgress)),
    );

  return (
    <div className="space-y-3">
      <Verdict report={report} text={other && wording.finding(other, plugin).title}>
        {other?.code === "manifest-missing" ? (
          <Button look="primary" icon={ArrowRightLeft} busy={converting.progress !== undefined} onClick={convert}>
            {t(other.args?.format === "backup" ? "restore" : "convert")}
          </Button>
        ) : (
          <Button icon={Pencil} onClick={() => setCopying(true)}>
            {t("editCopy")}
          </Button>
        )}
      </Verdict>
      {converting.error !== undefined && <Notice tone="bad" role="alert" title={failureText(converting.error)} />}
      {isCopying && <CopyDialog plugin={plugin} onClose={() => setCopying(false)} />}
    </div>
  );
}

function CopyDialog({ plugin, onClose }: { plugin: Plugin; onClose: () => void }): ReactNode {
  const t = useTranslations("inspect.copy");
  const router = useRouter();
  const attempt = useAttempt();
  const [kind, setKind] = useState<"update" | "new">("update");
  const open = (): Promise<boolean> =>
    attempt(async () => {
      onClose();
      const project = kind === "new" ? applyEdits(plugin.project, asNewPlugin(plugin, uuid())) : plugin.project;
      router.push(builderAddress(await createProject(project, { wasOpened: kind === "update" })));
    });
  return (
    <Dialog title={t("title")} onClose={onClose} submit={{ label: t("open"), onSubmit: open }}>
      <Choices
        legend={t("question")}
        value={kind}
        options={(["update", "new"] as const).map((value) => ({
          value,
          label: t(`${value}.label`),
          help: t(`${value}.help`),
        }))}
        onChange={setKind}
      />
    </Dialog>
  );
}
