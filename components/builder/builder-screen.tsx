import clsx from "clsx";
import { ArrowLeft, ArrowRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { useStore } from "zustand";
import { saveFile } from "@/lib/browser/save-file";
import { inWorker } from "@/lib/browser/worker";
import { fileStemOf } from "@/lib/core/plugin/package-name";
import type { RuleFinding } from "@/lib/core/rules/catalogue";
import { check } from "@/lib/core/rules/check";
import { sameFixIn } from "@/lib/core/rules/fix-all";
import type { Fix } from "@/lib/core/rules/fix";
import { fixTools } from "@/lib/browser/fix-tools";
import { neighboursOf, placeOf } from "@/lib/workspace/places";
import type { Session } from "@/lib/workspace/session";
import { Button } from "../ui/button";
import { ErrorBoundary } from "../ui/error-boundary";
import { Progress } from "../ui/progress";
import { notify } from "../ui/toasts";
import { Notice } from "../ui/tone";
import { useJob } from "../ui/use-job";
import { PageTitle } from "../workspace/site-frame";
import { useFailureText } from "../workspace/use-failure";
import { useWording } from "../workspace/use-wording";
import { type Builder, BuilderContext } from "./builder-context";
import { BuilderHeader } from "./builder-header";
import { CurrentStep } from "./current-step";
import { FixDialog } from "./fix-dialog";
import { Crash, StandingNotices } from "./notices";
import { SidePanel } from "./side-panel";
import { StepNav } from "./step-nav";
import { useChange } from "./use-change";
import { usePlace } from "./use-place";
import { useSessionUpkeep, useUndoKeys } from "./use-session-upkeep";

export function BuilderScreen({ session, onTakeOver }: { session: Session; onTakeOver: () => void }): ReactNode {
  const t = useTranslations("builder");
  const wording = useWording();
  const failureText = useFailureText();
  const state = useStore(session.store);
  const report = check(state.project);
  const { plugin } = report;
  const [place, go] = usePlace(state.id);
  const [showsBlanks, setShowsBlanks] = useState(false);
  const [fixing, setFixing] = useState<{ finding: RuleFinding; fix: Fix }>();
  const packing = useJob();

  const travel = (to: "past" | "future"): void => {
    const where = state.readOnly ? undefined : session.travel(to);
    if (where && (where.step !== place.step || where.skill !== place.skill || where.tab !== place.tab)) go(where);
  };
  const { change, announce } = useChange(session, place, () => travel("past"));
  useSessionUpkeep(session, state);
  useUndoKeys(travel);

  const builder: Builder = {
    session,
    report,
    plugin,
    place,
    showsBlanks,
    go,
    change,
    announce,
    readOnly: state.readOnly,
    goTo: (finding) => {
      setShowsBlanks(true);
      go({ ...placeOf(finding, plugin), finding });
    },
    startFix: (finding, fix) => {
      if (!fix.safe) return setFixing({ finding, fix });
      void change(async (now) => (await sameFixIn(now, finding, fix)?.plan(fixTools)) ?? []).then((isDone) => {
        if (isDone) announce(t("fixed", { fix: wording.fix(fix) }));
        if (document.activeElement === document.body) document.querySelector("h1")?.focus({ preventScroll: true });
      });
    },
    download: () => {
      if (!report.ready) {
        setShowsBlanks(true);
        notify({ text: t("notReadyToDownload"), tone: "warn" });
        return go({ step: "review" });
      }
      void builder.saveZip(plugin.files, `${fileStemOf(plugin)}.zip`, () => {
        session.keepVersion(plugin.files);
        go({ step: "review" });
      });
    },
    saveZip: (files, name, onSaved) =>
      packing.run(async (signal, onProgress) => {
        saveFile(await inWorker("writeZip", [files, onProgress], signal), name);
        notify({ text: t("downloaded", { name }) });
        onSaved?.();
      }),
  };

  const { back, next } = neighboursOf(place, plugin);
  // A skill's editor needs the room more than the listing does.
  const isWide =
    (place.skill !== undefined && (place.tab === "editor" || place.tab === "source")) || place.step === "source";
  return (
    <BuilderContext value={builder}>
      <PageTitle title={plugin.name || t("untitled")} />
      <BuilderHeader state={state} isPacking={packing.progress !== undefined} onTravel={travel} />
      <div className="mx-auto flex max-w-[110rem] flex-col gap-x-6 px-4 md:flex-row md:items-start md:px-5">
        <StepNav />
        <main
          id="main"
          tabIndex={-1}
          className={clsx("mx-auto w-full min-w-0 grow space-y-5 py-6", !isWide && "max-w-3xl")}
        >
          <StandingNotices session={session} onTakeOver={onTakeOver} />
          {Boolean(packing.progress) && (
            <div className="fixed inset-x-4 bottom-4 z-40 mx-auto max-w-md shadow-xl">
              <Progress label={t("packing")} fraction={packing.progress ?? 0} onCancel={packing.cancel} />
            </div>
          )}
          {packing.error !== undefined && <Notice tone="bad" role="alert" title={failureText(packing.error)} />}
          <ErrorBoundary
            key={`${place.step} ${place.skill}`}
            fallback={(error, retry) => <Crash session={session} error={error} onRetry={retry} />}
          >
            <CurrentStep />
          </ErrorBoundary>
          <div className="flex justify-between gap-3">
            <div>
              {back && (
                <Button icon={ArrowLeft} onClick={() => go(back)}>
                  {t("back")}
                </Button>
              )}
            </div>
            {next && (
              <Button onClick={() => go(next)}>
                {t("next")}
                <ArrowRight className="size-4" />
              </Button>
            )}
          </div>
        </main>
        <SidePanel className={isWide ? "hidden 2xl:block" : "hidden xl:block"} />
      </div>
      {fixing && <FixDialog {...fixing} onClose={() => setFixing(undefined)} />}
    </BuilderContext>
  );
}
