import type { ReactNode } from "react";
import { type UseFormReturn, useFormState } from "react-hook-form";
import { useTranslations } from "use-intl";
import { type Publisher, publisherKeys } from "@/lib/core/edits/new-project";
import { TextField } from "../ui/field";
import { Section } from "../ui/layout";
import { useFormProblem } from "../workspace/use-form-problem";

export function PublisherQuestions({
  form,
  varies,
}: {
  form: UseFormReturn<Publisher>;
  varies: ReadonlySet<keyof Publisher>;
}): ReactNode {
  const t = useTranslations();
  const problem = useFormProblem();
  const { errors } = useFormState({ control: form.control });
  return (
    <Section title={t("publisher.title")} lead={t("import.publisherLead")}>
      <div className="grid items-end gap-4 sm:grid-cols-2">
        {publisherKeys.map((key) => (
          <TextField
            key={key}
            label={t(`publisher.${key}.label`)}
            help={t(`publisher.${key}.help`)}
            placeholder={varies.has(key) ? t("import.asEachSays") : t(`publisher.${key}.example`)}
            error={problem(errors[key])}
            {...form.register(key)}
          />
        ))}
      </div>
    </Section>
  );
}
