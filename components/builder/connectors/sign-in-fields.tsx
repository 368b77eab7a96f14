import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { setSignIn } from "@/lib/core/edits/connector-edits";
import { type Connector, connectorPath } from "@/lib/core/plugin/connector";
import { Choices } from "../../ui/field";
import { useBuilder } from "../builder-context";
import { ManifestField } from "../live-field";

export function SignInFields({ connector }: { connector: Connector }): ReactNode {
  const t = useTranslations("signIn");
  const { change } = useBuilder();
  const { index, signIn, referenceId } = connector;
  return (
    <>
      <Choices
        legend={t("question")}
        value={signIn === "other" ? undefined : signIn}
        options={(["none", "oauth", "automatic"] as const).map((value) => ({
          value,
          label: t(`${value}.label`),
          help: t(`${value}.help`),
        }))}
        onChange={(value) => void change(() => setSignIn(connector, value))}
      />
      {(signIn === "oauth" || referenceId !== undefined) && (
        <ManifestField
          path={connectorPath(index, "referenceId")}
          label={t("reference.label")}
          help={t("reference.help")}
          spellCheck={false}
        />
      )}
    </>
  );
}
