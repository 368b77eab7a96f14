import { type ReactNode, useRef } from "react";
import { useTranslations } from "use-intl";
import { retypeText } from "@/lib/core/edits/edit";
import { followName } from "@/lib/core/edits/skill-edits";
import type { Skill } from "@/lib/core/plugin/skill";
import { skillFileName } from "@/lib/core/spec/skill-names";
import { useBuilder } from "../builder-context";
import { SourceEditor } from "../source-editor";

export function SourceTab({ skill }: { skill: Skill }): ReactNode {
  const t = useTranslations("skill");
  const { change } = useBuilder();
  const nameBeforeTyping = useRef<{ name?: string }>(undefined);
  return (
    <>
      <p className="text-sm text-muted">{t("sourceLead", { file: skill.file })}</p>
      <SourceEditor
        file={skill.file}
        fileName={skillFileName}
        label={skillFileName}
        className="card h-[calc(100dvh-19rem)] min-h-72 overflow-hidden"
        onChange={(text) => {
          nameBeforeTyping.current ??= { name: skill.name };
          void change(() => [retypeText(skill.file, skill.document?.text, text)], skill.file);
        }}
        // A name is a draft while it is being typed; then the folder and the manifest follow it.
        onBlur={() => {
          const before = nameBeforeTyping.current;
          nameBeforeTyping.current = undefined;
          if (before && before.name !== skill.name) void change((now) => followName(now, skill.index));
        }}
      />
    </>
  );
}
