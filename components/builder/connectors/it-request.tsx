import { Mail } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { Connector } from "@/lib/core/plugin/connector";
import { limits } from "@/lib/core/spec/limits";
import { isLoopback, parseWebAddress } from "@/lib/core/syntax/addresses";
import { holdsSecret } from "@/lib/core/syntax/secrets";
import { quoted } from "@/lib/i18n/wording";
import { Button } from "../../ui/button";
import { CopyBlock } from "../../ui/copy-block";
import { Dialog } from "../../ui/dialog";
import { Checkbox } from "../../ui/field";
import { useBuilder } from "../builder-context";

const topics = ["server", "oauth", "automatic", "traffic", "tunnel"] as const;
type Topic = (typeof topics)[number];

const redirectAddress = "https://teams.microsoft.com/api/platform/v1.0/oAuthRedirect";

/** A message that asks IT for what only they can supply. */
function ItRequestDialog({ connector, onClose }: { connector?: Connector; onClose: () => void }): ReactNode {
  const t = useTranslations("itRequest");
  const { plugin } = useBuilder();
  const address = parseWebAddress(connector?.address ?? "");
  const isLocal = address !== undefined && isLoopback(address);
  const [chosen, setChosen] = useState<Record<Topic, boolean>>({
    server: true,
    oauth: !connector || (connector.signIn !== "none" && connector.signIn !== "automatic"),
    automatic: connector?.signIn === "automatic",
    traffic: true,
    tunnel: isLocal,
  });
  const values = {
    plugin: quoted(plugin.name) || "…",
    name: quoted(connector?.title ?? "…"),
    address: address && !holdsSecret(address.href) ? address.href : "…",
    port: (isLocal && address.port) || "PORT",
    seconds: limits.toolSeconds,
    redirect: redirectAddress,
  };
  const paragraphs = [
    t("opening", values),
    ...topics.filter((topic) => chosen[topic]).map((topic) => t(`topics.${topic}.text`, values)),
    t("closing"),
  ];
  return (
    <Dialog wide title={t("title")} description={t("lead")} onClose={onClose}>
      <div className="grid sm:grid-cols-2">
        {topics.map((topic) => (
          <Checkbox
            key={topic}
            checked={chosen[topic]}
            onChange={({ target }) => setChosen({ ...chosen, [topic]: target.checked })}
          >
            {t(`topics.${topic}.label`)}
          </Checkbox>
        ))}
      </div>
      <CopyBlock label={t("message")} text={paragraphs.join("\n\n")} />
    </Dialog>
  );
}

export function AskItButton({ connector }: { connector?: Connector }): ReactNode {
  const t = useTranslations("itRequest");
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Mail} onClick={() => setOpen(true)}>
        {t("title")}
      </Button>
      {isOpen && <ItRequestDialog connector={connector} onClose={() => setOpen(false)} />}
    </>
  );
}
