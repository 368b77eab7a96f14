import { Bold, Heading, List, ListOrdered, Table } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useTranslations } from "use-intl";
import { setSkillBody } from "@/lib/core/edits/skill-edits";
import { bodyOf, type Skill } from "@/lib/core/plugin/skill";
import { limits } from "@/lib/core/spec/limits";
import { skillFileName } from "@/lib/core/spec/skill-names";
import { formatted } from "@/lib/core/syntax/formatting";
import type { EditorHandle } from "../../editor/editor-props";
import { RenderedText } from "../../preview/rendered-text";
import { IconButton } from "../../ui/button";
import { Counter } from "../../ui/field";
import { useSettled } from "../../ui/use-settled";
import { Editable, useBuilder } from "../builder-context";
import { SourceEditor } from "../source-editor";
import { DescriptionField } from "./description-field";
import { useMentionable } from "./use-mentionable";

const formats = [
  ["heading", Heading],
  ["bold", Bold],
  ["numbers", ListOrdered],
  ["bullets", List],
  ["table", Table],
] as const;

export function EditorTab({ skill }: { skill: Skill }): ReactNode {
  const t = useTranslations("skill");
  const { change, readOnly } = useBuilder();
  const editor = useRef<EditorHandle>(null);
  // The rendered text may lag a moment, so that typing never does.
  const rendered = useSettled(bodyOf(skill));
  const columns = [1, 2, 3].map((number) => t("column", { number }));
  const completions = useMentionable(skill);
  const pane = "h-[calc(100dvh-27rem)] min-h-80";
  return (
    <>
      <Editable>
        <DescriptionField skill={skill} />
      </Editable>
      <div className="card grid overflow-hidden lg:grid-cols-2">
        <div className="min-w-0">
          <div className="flex min-h-11 flex-wrap items-center gap-x-3 border-b px-3">
            <h2 className="font-semibold">{t("instructions")}</h2>
            <div role="group" aria-label={t("formatting")} className="me-auto flex">
              {formats.map(([format, icon]) => (
                <IconButton
                  key={format}
                  icon={icon}
                  label={t(`format.${format}`)}
                  disabled={readOnly}
                  onClick={() =>
                    editor.current?.rewrite((text, selection) => formatted(text, selection, format, columns))
                  }
                />
              ))}
            </div>
            <Counter count={skill.document?.text.length ?? 0} limit={limits.skillCharacters} />
          </div>
          <SourceEditor
            prose
            handle={editor}
            file={skill.file}
            from={skill.document?.bodyStart}
            fileName={skillFileName}
            label={t("instructions")}
            placeholder={t("instructionsExample")}
            completions={completions}
            className={pane}
            onChange={(body) => void change(() => setSkillBody(skill, body), skill.file)}
          />
        </div>
        <section className="min-w-0 border-t lg:border-s lg:border-t-0">
          <h2 className="flex h-11 items-center border-b px-4 font-semibold text-muted">{t("preview")}</h2>
          <div
            tabIndex={0}
            role="document"
            aria-label={t("preview")}
            className={`${pane} overflow-auto p-4 -outline-offset-2`}
          >
            {rendered.trim() ? <RenderedText text={rendered} /> : <p className="text-muted">{t("previewEmpty")}</p>}
          </div>
        </section>
      </div>
    </>
  );
}
