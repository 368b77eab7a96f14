import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { displayNameOf } from "@/lib/core/convert/convert-listing";
import type { FoundPlugin } from "@/lib/core/convert/found-plugin";
import { quoted } from "@/lib/i18n/wording";
import { firstChoices, type PluginChoices } from "@/lib/workspace/import-choices";
import { Button } from "../ui/button";
import { Checkbox } from "../ui/field";
import { Disclosure, Section } from "../ui/layout";
import { LongList } from "../ui/long-list";
import { hasQuestions, PluginQuestions } from "./plugin-questions";

interface PickerProps {
  readonly plugins: readonly FoundPlugin[];
  readonly choices: readonly PluginChoices[];
  readonly onChange: (choices: PluginChoices[]) => void;
}

export function PluginPicker({ plugins, choices, onChange }: PickerProps): ReactNode {
  const t = useTranslations();
  const areAllChosen = choices.every(({ isChosen }) => isChosen);
  const toggleAll = (
    <Button small onClick={() => onChange(choices.map((own) => ({ ...own, isChosen: !areAllChosen })))}>
      {t(areAllChosen ? "import.tickNone" : "import.tickAll")}
    </Button>
  );
  return (
    <Section title={t("import.plugins")} actions={toggleAll}>
      <LongList items={plugins} className="divide-y">
        {(found, index) => {
          const own = choices[index] ?? firstChoices;
          const change = (next: PluginChoices): void => onChange(choices.with(index, next));
          return (
            <li key={index} className="py-2">
              <Checkbox checked={own.isChosen} onChange={({ target }) => change({ ...own, isChosen: target.checked })}>
                <span className="me-1 font-semibold">{quoted(displayNameOf(found))}</span>{" "}
                <span className="text-sm text-muted">
                  {found.format === "cowork"
                    ? t("import.formats.cowork")
                    : t("preview.contents", { skills: found.skills.length, connectors: found.servers.length })}
                </span>
              </Checkbox>
              {own.isChosen && hasQuestions(found) && (
                <Disclosure lazy className="ms-5" summary={<span className="text-sm">{t("import.choices")}</span>}>
                  <PluginQuestions found={found} choices={own} onChange={change} />
                </Disclosure>
              )}
            </li>
          );
        }}
      </LongList>
    </Section>
  );
}
