import { ClipboardPaste, FileText } from "lucide-react";
import { type ClipboardEvent, type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { type DroppedFile, droppedFile } from "@/lib/browser/dropped-file";
import { inWorker } from "@/lib/browser/worker";
import { adoptSkills } from "@/lib/core/edits/adopt-skills";
import { textContent } from "@/lib/core/files/content";
import type { AccountEntry } from "@/lib/core/files/notes";
import { type Plugin, pluginOf } from "@/lib/core/plugin/plugin";
import { limits } from "@/lib/core/spec/limits";
import { listAt } from "@/lib/core/syntax/json";
import { splice } from "@/lib/core/syntax/positions";
import { quoted } from "@/lib/i18n/wording";
import { Account } from "../preview/account";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { DropZone } from "../ui/drop-zone";
import { TextField } from "../ui/field";
import { LongList } from "../ui/long-list";
import { Progress } from "../ui/progress";
import { Notice } from "../ui/tone";
import { useJob } from "../ui/use-job";
import { useAttempt, useFailureText } from "../workspace/use-failure";
import { useBuilder } from "./builder-context";

interface Arriving {
  readonly donors: readonly Plugin[];
  readonly account: readonly AccountEntry[];
}

/** Brings documents, pasted text and other plugins' skills into the open project, once the user has seen the account. */
export function SkillImport(): ReactNode {
  const t = useTranslations("skillImport");
  const failureText = useFailureText();
  const job = useJob();
  const [arriving, setArriving] = useState<Arriving>();
  // Kept here, so that it is still there if the preview is cancelled.
  const [pasted, setPasted] = useState("");
  const [isPasting, setPasting] = useState(false);
  const take = (dropped: readonly DroppedFile[]): Promise<void> =>
    job.run(async (signal, onProgress) => {
      const { packages, account } = await inWorker("readSkills", [dropped, onProgress], signal);
      setArriving({ donors: packages.map(pluginOf), account });
    });
  return (
    <>
      {job.progress === undefined ? (
        <DropZone multiple folders icon={FileText} title={t("drop")} help={t("dropHelp")} onDrop={take}>
          <Button icon={ClipboardPaste} onClick={() => setPasting(true)}>
            {t("paste")}
          </Button>
        </DropZone>
      ) : (
        <Progress label={t("reading")} fraction={job.progress} onCancel={job.cancel} />
      )}
      {job.error !== undefined && <Notice tone="bad" role="alert" title={failureText(job.error)} />}
      {isPasting && <PasteDialog text={pasted} setText={setPasted} onText={take} onClose={() => setPasting(false)} />}
      {arriving && <ArrivalDialog {...arriving} onClose={() => setArriving(undefined)} />}
    </>
  );
}

function PasteDialog({
  text,
  setText,
  onText,
  onClose,
}: {
  text: string;
  setText: (text: string | ((now: string) => string)) => void;
  onText: (files: DroppedFile[]) => unknown;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations("skillImport");
  const attempt = useAttempt();

  const use = (): void => {
    onClose();
    onText([droppedFile(new File([text], `${t("pastedName")}.md`))]);
  };
  return (
    <Dialog
      wide
      title={t("paste")}
      onClose={onClose}
      submit={{ label: t("use"), disabled: !text.trim(), onSubmit: use }}
    >
      <TextField
        label={t("text")}
        help={t("textHelp")}
        rows={10}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onPaste={(event: ClipboardEvent<HTMLTextAreaElement | HTMLInputElement>) => {
          const html = event.clipboardData.getData("text/html");
          // A code editor puts coloured lines there, and its plain text is then the true one.
          if (!/<(h\d|p|li|table|a)[\s>]/i.test(html)) return;
          event.preventDefault();
          const { selectionStart: start, selectionEnd: end } = event.currentTarget;
          void attempt(async () => {
            const markdown = await inWorker("documentText", ["pasted.html", textContent(html)]);
            setText((now) => splice(now, { start: start ?? 0, end: end ?? 0 }, markdown));
          });
        }}
      />
    </Dialog>
  );
}

function ArrivalDialog({ donors, account, onClose }: Arriving & { onClose: () => void }): ReactNode {
  const t = useTranslations("skillImport");
  const { plugin, change, announce, go } = useBuilder();
  const skills = donors.flatMap((donor) => donor.skills);
  const add = async (): Promise<void> => {
    const first = listAt(plugin.manifest, ["agentSkills"]).length;
    const isDone = await change(async (now) => [
      ...(await adoptSkills(now, donors)),
      { op: "note", notes: { account: [...(now.project.notes?.account ?? []), ...account] } },
    ]);
    if (!isDone) return;
    onClose();
    announce(t("added", { count: skills.length }));
    if (skills.length === 1) go({ step: "skills", skill: first });
  };
  return (
    <Dialog
      wide
      title={t("found", { count: skills.length })}
      onClose={onClose}
      submit={{ label: t("add", { count: skills.length }), onSubmit: add }}
    >
      <LongList items={skills} first={6} className="card divide-y">
        {({ title, description }, index) => (
          <li key={index} className="px-4 py-2.5">
            <p className="font-semibold">{quoted(title)}</p>
            <p className="line-clamp-2 text-sm text-muted">{description?.slice(0, 400)}</p>
          </li>
        )}
      </LongList>
      {plugin.skills.length + skills.length > limits.skills && (
        <Notice tone="warn" title={t("tooMany", { limit: limits.skills })} />
      )}
      <Account entries={account} />
    </Dialog>
  );
}
