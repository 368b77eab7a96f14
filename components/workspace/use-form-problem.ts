import type { FieldError } from "react-hook-form";
import { useTranslations } from "use-intl";
import type { FormProblem } from "@/lib/workspace/forms";

export function useFormProblem(): (error: FieldError | undefined) => string | undefined {
  const t = useTranslations("forms");
  return (error) => error && t(error.message as FormProblem);
}
