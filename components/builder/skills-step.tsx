import { ArrowDown, ArrowUp, BookOpenText, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { swapSkills } from "@/lib/core/edits/skill-edits";
import type { Skill } from "@/lib/core/plugin/skill";
import { limits } from "@/lib/core/spec/limits";
import { manifestPath } from "@/lib/core/spec/manifest-versions";
import { findingsAt } from "@/lib/workspace/located-findings";
import { standingOf } from "@/lib/workspace/places";
import { StandingIcon } from "../findings/verdict";
import { Button, IconButton } from "../ui/button";
import { EmptyState, PageHeading } from "../ui/layout";
import { LongList } from "../ui/long-list";
import { useBuilder } from "./builder-context";
import { Locked, Problems } from "./problems";
import { SkillImport } from "./skill-import";
import { SkillMenu } from "./skill-menu";
import { SkillNameDialog } from "./skill-name-dialog";
import { WillItFire } from "./will-it-fire";

export function SkillsStep(): ReactNode {
  const t = useTranslations("skills");
  const { plugin, report } = useBuilder();
  const [isAdding, setAdding] = useState(false);
  const { skills, manifest } = plugin;
  const isFull = skills.length >= limits.skills;
  const add = (
    <Button look="primary" icon={Plus} disabled={!manifest || isFull} onClick={() => setAdding(true)}>
      {t("add")}
    </Button>
  );
  return (
    <>
      <PageHeading title={t("title")} lead={t("lead")} actions={skills.length > 0 && add} />
      {!manifest && <Locked file={manifestPath} />}
      <Problems findings={findingsAt(report, { step: "skills", skill: undefined }).filter(({ blank }) => !blank)} />
      {skills.length === 0 ? (
        <EmptyState icon={BookOpenText} title={t("none")} text={t("noneText")}>
          {add}
        </EmptyState>
      ) : (
        <div className="space-y-2">
          <LongList items={skills} label={t("title")} className="card divide-y">
            {(skill, position) => (
              <SkillRow key={skill.folder} skill={skill} above={skills[position - 1]} below={skills[position + 1]} />
            )}
          </LongList>
          <p className="text-sm text-muted">
            {t(isFull ? "full" : "count", { count: skills.length, limit: limits.skills })}
          </p>
        </div>
      )}
      {manifest && <SkillImport />}
      {skills.length > 0 && <WillItFire />}
      {isAdding && <SkillNameDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function SkillRow({ skill, above, below }: { skill: Skill; above?: Skill; below?: Skill }): ReactNode {
  const t = useTranslations("skills");
  const { report, go, change } = useBuilder();
  const { index, title, description, companions } = skill;
  const swapWith = (other: Skill | undefined): void => void (other && change((now) => swapSkills(now, skill, other)));
  return (
    <li className="flex items-center gap-3 p-3 ps-4">
      <StandingIcon standing={standingOf(findingsAt(report, { skill: index }))} />
      <div className="relative min-w-0 grow">
        <button
          type="button"
          className="text-start font-semibold after:absolute after:inset-0 hover:underline"
          onClick={() => go({ step: "skills", skill: index })}
        >
          {title}
        </button>
        <p className="line-clamp-2 text-sm text-muted">{description?.trim().slice(0, 400) || t("noDescription")}</p>
      </div>
      {companions.length > 0 && (
        <span className="hidden shrink-0 text-sm text-muted sm:block">
          {t("fileCount", { count: companions.length })}
        </span>
      )}
      <div className="flex">
        <IconButton
          icon={ArrowUp}
          label={t("moveUp", { title })}
          aria-disabled={!above}
          onClick={() => swapWith(above)}
        />
        <IconButton
          icon={ArrowDown}
          label={t("moveDown", { title })}
          aria-disabled={!below}
          onClick={() => swapWith(below)}
        />
        <SkillMenu skill={skill} />
      </div>
    </li>
  );
}
