import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { setSignIn } from "@/lib/core/edits/connector-edits";
import { type Connector, connectorPath, type SignIn } from "@/lib/core/plugin/connector";
import { Choices } from "../../ui/field";
import { Notice } from "../../ui/tone";
import { useBuilder } from "../builder-context";
import { ManifestField } from "../live-field";

export function SignInFields({ connector }: { connector: Connector }): ReactNode {
  const t = useTranslations("signIn");
  const { change } = useBuilder();
  const { index, signIn, referenceId, authorizationType } = connector;
  // Trying another answer must not cost the ID that IT sent.
  const [earlierId, setEarlierId] = useState<string>();
  const choose = (value: Exclude<SignIn, "other">): void => {
    setEarlierId(referenceId ?? earlierId);
    void change(() => setSignIn({ ...connector, referenceId: referenceId ?? earlierId }, value));
  };
  const [isKeyChosen, setKeyChosen] = useState(false);
  const first =
    isKeyChosen || authorizationType === "ApiKeyPluginVault"
      ? "key"
      : signIn === "none"
        ? "none"
        : signIn === "other"
          ? undefined
          : "account";
  const answerFirst = (answer: "none" | "account" | "key"): void => {
    setKeyChosen(answer === "key");
    if (answer === "none") choose("none");
    // A key has no setting of its own that works, so the connector waits for the registration that replaces it.
    else if (signIn === "none" || signIn === "other") choose("oauth");
  };
  return (
    <>
      <Choices
        legend={t("question")}
        value={first}
        className="md:grid-cols-3"
        options={(["none", "account", "key"] as const).map((value) => ({
          value,
          label: t(`${value}.label`),
          help: t(`${value}.help`),
        }))}
        onChange={answerFirst}
      />
      {first === "key" && (
        <Notice tone="warn" title={t("keyTitle")}>
          {t("keyText")}
        </Notice>
      )}
      {first === "account" && (
        <Choices
          legend={t("secondQuestion")}
          help={t("secondHelp")}
          value={signIn === "automatic" ? "automatic" : "oauth"}
          className="md:grid-cols-2"
          options={(["oauth", "automatic"] as const).map((value) => ({
            value,
            label: t(`${value}.label`),
            help: t(`${value}.help`),
          }))}
          onChange={choose}
        />
      )}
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
