import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Skill } from "@/lib/core/plugin/skill";
import { findingsAt } from "@/lib/workspace/located-findings";
import { type SkillTab, skillTabs } from "@/lib/workspace/places";
import { PageHeading } from "../../ui/layout";
import { Tabs } from "../../ui/tabs";
import { Advice } from "../advice";
import { useBuilder } from "../builder-context";
import { GuidedTab } from "../guided/guided-tab";
import { Locked, Problems } from "../problems";
import { SkillMenu } from "../skill-menu";
import { EditorTab } from "./editor-tab";
import { FilesTab } from "./files-tab";
import { SourceTab } from "./source-tab";
import { TryTab } from "./try-tab";

const views: Record<SkillTab, (props: { skill: Skill }) => ReactNode> = {
  guided: GuidedTab,
  editor: EditorTab,
  files: FilesTab,
  try: TryTab,
  source: SourceTab,
};

export function SkillPage({ skill }: { skill: Skill }): ReactNode {
  const t = useTranslations("skill");
  const { report, place, go } = useBuilder();
  const tab = place.tab ?? "guided";
  const View = views[tab];
  const isLocked = tab !== "files" && (tab === "source" ? !skill.document : !skill.document?.frontmatter);
  const tabs = skillTabs.map((value) => ({
    value,
    label: t(`tabs.${value}`),
    count: value === "files" ? skill.companions.length : undefined,
  }));
  // A blank description shows at its field, and the files tab shows its own.
  const findings = findingsAt(report, { skill: skill.index }).filter(
    ({ blank, at }) => !blank && (tab === "files") !== (at.file === skill.file),
  );
  return (
    <>
      <PageHeading title={skill.title} actions={<SkillMenu skill={skill} />} />
      <Tabs
        label={t("views")}
        value={tab}
        tabs={tabs}
        onChange={(next) => go({ step: "skills", skill: skill.index, tab: next })}
      >
        {isLocked ? <Locked file={skill.file} /> : <View skill={skill} />}
        {!isLocked && <Problems findings={findings} />}
        {!isLocked && tab !== "files" && <Advice within={{ skill: skill.index }} />}
      </Tabs>
    </>
  );
}
