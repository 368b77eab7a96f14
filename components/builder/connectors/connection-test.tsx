import { PlugZap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { runConnectionTest } from "@/lib/browser/connection";
import { setSignIn } from "@/lib/core/edits/connector-edits";
import { readToolList, setToolList } from "@/lib/core/edits/tool-edits";
import type { Connector } from "@/lib/core/plugin/connector";
import { limits } from "@/lib/core/spec/limits";
import { isSecureAddress, parseWebAddress } from "@/lib/core/syntax/addresses";
import { quoted } from "@/lib/i18n/wording";
import type { ConnectionResult } from "@/lib/mcp/test-connection";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/tone";
import { useJob } from "../../ui/use-job";
import { useFailureText } from "../../workspace/use-failure";
import { useBuilder } from "../builder-context";

const tones = {
  works: "good",
  needsSignIn: "info",
  faulty: "bad",
  failing: "warn",
  notMcp: "bad",
  tooSlow: "warn",
  unreachable: "warn",
} as const;

export function ConnectionTest({ connector, children }: { connector: Connector; children: ReactNode }): ReactNode {
  const t = useTranslations("connection");
  const failureText = useFailureText();
  const { change } = useBuilder();
  const job = useJob();
  const [tested, setTested] = useState<{ address: string; result: ConnectionResult }>();
  const { address = "", signIn } = connector;
  const url = parseWebAddress(address);
  const canTest = url !== undefined && isSecureAddress(url) && !url.username;
  const isTesting = job.progress !== undefined;

  const test = (): Promise<void> =>
    job.run(async (signal) => {
      setTested(undefined);
      const result = await runConnectionTest(address, signal);
      setTested({ address, result });
      if (result.outcome !== "works" || result.tools.length === 0) return;
      await change((now) => {
        // The connector may have moved, or been given another address, while the server was answering.
        const same = [now.connectors[connector.index], ...now.connectors].find((other) => other?.address === address);
        return same ? setToolList(now, same, readToolList(JSON.stringify(result.tools))) : [];
      });
    });

  const result = tested?.address === address ? tested.result : undefined;
  const suggested =
    result?.outcome !== "needsSignIn" ? undefined : result.registration === "offered" ? "automatic" : "oauth";
  const isMisset =
    signIn === "none" ||
    (signIn === "automatic" && result?.outcome === "needsSignIn" && result.registration === "notOffered");
  const adopt = suggested && isMisset && (
    <Button small onClick={() => void change(() => setSignIn(connector, suggested))}>
      {t(`use.${suggested}`)}
    </Button>
  );
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap gap-2">
        <Button icon={PlugZap} busy={isTesting} disabled={!canTest} onClick={() => void test()}>
          {t("test")}
        </Button>
        {isTesting && <Button onClick={job.cancel}>{t("stop")}</Button>}
        {children}
      </div>
      <div role="status">
        {job.error !== undefined && <Notice tone="bad" title={failureText(job.error)} />}
        {result ? (
          <Notice tone={tones[result.outcome]} title={t(`${result.outcome}.label`)} actions={adopt}>
            <p>
              {t(`${result.outcome}.help`, {
                count: result.outcome === "works" ? result.tools.length : 0,
                detail: "detail" in result ? quoted(result.detail) : "",
                seconds: limits.toolSeconds,
              })}
            </p>
            {result.outcome === "needsSignIn" && <p>{t(`registration.${result.registration}`)}</p>}
          </Notice>
        ) : (
          <p className="text-sm text-muted">
            {canTest ? t(isTesting ? "testing" : "help", { host: url.host }) : t("noAddress")}
          </p>
        )}
      </div>
    </div>
  );
}
