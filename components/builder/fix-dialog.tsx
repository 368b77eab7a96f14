import { type ReactNode, useCallback, useState } from "react";
import { useTranslations } from "use-intl";
import { fixTools } from "@/lib/browser/fix-tools";
import { pluginOf } from "@/lib/core/plugin/plugin";
import { previewFix } from "@/lib/core/review/preview-fix";
import type { RuleFinding } from "@/lib/core/rules/catalogue";
import type { Answer, Fix, Question } from "@/lib/core/rules/fix";
import { holdsSecret } from "@/lib/core/syntax/secrets";
import { visible } from "@/lib/i18n/message-values";
import { ChangeList } from "../preview/change-list";
import { Dialog } from "../ui/dialog";
import { Checkbox, TextField } from "../ui/field";
import { LongList } from "../ui/long-list";
import { Notice } from "../ui/tone";
import { useAsync } from "../ui/use-async";
import { createProject } from "../workspace/sessions";
import { useFailureText } from "../workspace/use-failure";
import { useWording } from "../workspace/use-wording";
import { useBuilder } from "./builder-context";

function firstAnswer(question: Question | undefined): Answer {
  if (question?.kind === "keep") return { kept: Array.from({ length: question.most }, (_, index) => index) };
  return { text: question?.initial };
}

/** Asks what a fix needs to know, and shows its change before it is made. */
export function FixDialog({
  finding,
  fix,
  onClose,
}: {
  finding: RuleFinding;
  fix: Fix;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations();
  const wording = useWording();
  const failureText = useFailureText();
  const builder = useBuilder();
  // The fix was made for this plugin, which cannot change while the dialog is open.
  const [plugin] = useState(builder.plugin);
  const { question } = fix;
  const [answer, setAnswer] = useState(() => firstAnswer(question));
  const [isRefused, setRefused] = useState(false);
  const plan = useCallback(
    () => previewFix(plugin.project, finding, fix, { ...fixTools, ...answer }),
    [plugin, finding, fix, answer],
  );
  const { value: preview, error } = useAsync(plan);

  const { text = "", kept = [] } = answer;
  const isSecret = finding.at.path?.[0] === "agentConnectors" && holdsSecret(text);
  const isAnswered = question?.kind === "text" ? text.trim() !== "" && !isSecret : kept.length <= (question?.most ?? 0);
  const remaining = preview?.remaining && isRefused && wording.finding(preview.remaining, plugin);

  const apply = async (): Promise<void> => {
    const planned = await plan().catch(() => undefined);
    if (!planned || (question?.kind === "text" && planned.remaining)) return setRefused(true);
    onClose();
    for (const part of planned.otherParts) await createProject(part);
    if (!(await builder.change(() => planned.edits))) return;
    builder.announce(
      planned.otherParts.length > 0 ? t("fix.splitDone") : t("builder.fixed", { fix: wording.fix(fix) }),
    );
  };

  const isField = finding.at.file === plugin.manifestFile.path && finding.at.path;
  return (
    <Dialog
      title={wording.fix(fix)}
      description={wording.finding(finding, plugin).title}
      wide={question?.kind !== "text"}
      onClose={onClose}
      submit={{ label: t("fix.apply"), disabled: !isAnswered || error !== undefined, onSubmit: apply }}
    >
      {question?.kind === "text" && (
        <TextField
          label={isField ? wording.field(isField, plugin) : t(fix.label === "rename" ? "files.newName" : "fix.newText")}
          value={text}
          rows={(question.limit ?? 0) > 200 ? 4 : undefined}
          counter={question.limit ? { count: text.length, limit: question.limit } : undefined}
          error={isSecret ? t("forms.secret") : remaining ? `${remaining.title} ${remaining.detail}` : undefined}
          onChange={({ target }) => {
            setAnswer({ text: target.value });
            setRefused(false);
          }}
        />
      )}
      {question?.kind === "keep" && (
        <fieldset>
          <legend className="font-semibold">{t("fix.keep", { count: kept.length, most: question.most })}</legend>
          <LongList items={question.options} className="mt-2 sm:columns-2">
            {(option, index) => (
              <li key={index}>
                <Checkbox
                  checked={kept.includes(index)}
                  onChange={({ target }) =>
                    setAnswer({ kept: target.checked ? [...kept, index] : kept.filter((other) => other !== index) })
                  }
                >
                  {visible(option)}
                </Checkbox>
              </li>
            )}
          </LongList>
        </fieldset>
      )}
      {error !== undefined && <Notice tone="bad" role="alert" title={failureText(error)} />}
      {preview?.otherParts.map((part, index) => {
        const { name, skills, connectors } = pluginOf(part);
        return (
          <Notice key={index} tone="info" title={t("fix.otherPart", { name })}>
            {[...skills, ...connectors].map(({ title }) => title).join(", ")}
          </Notice>
        );
      })}
      {preview && question?.kind !== "text" && (
        <section className="space-y-2">
          <h3 className="font-semibold">{t("fix.changes")}</h3>
          {preview.changes.length > 0 ? (
            <ChangeList changes={preview.changes} />
          ) : (
            <p className="text-muted">{t("fix.noChanges")}</p>
          )}
        </section>
      )}
    </Dialog>
  );
}
