"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, Suspense, useEffect, useState } from "react";
import { useTranslations } from "use-intl";
import type { Session } from "@/lib/workspace/session";
import { ErrorBoundary } from "../ui/error-boundary";
import { DeadEnd } from "../workspace/not-found";
import { closeSession, openSession } from "../workspace/sessions";
import { PageTitle } from "../workspace/site-frame";
import { useFailureText } from "../workspace/use-failure";
import { BuilderScreen } from "./builder-screen";
import { Crash } from "./notices";

export function BuilderPage(): ReactNode {
  return (
    <Suspense fallback={<Opening />}>
      <AddressedProject />
    </Suspense>
  );
}

function Opening(): ReactNode {
  const t = useTranslations("builder");
  return (
    <main className="grid min-h-dvh place-items-center text-muted">
      <PageTitle />
      <h1>{t("opening")}</h1>
    </main>
  );
}

function AddressedProject(): ReactNode {
  const id = useSearchParams().get("project") ?? "";
  const [takeOver, setTakeOver] = useState({ id: "", count: 0 });
  return (
    <OpenProject
      key={`${id} ${takeOver.count}`}
      id={id}
      takeOver={takeOver.id === id}
      onTakeOver={() => setTakeOver({ id, count: takeOver.count + 1 })}
    />
  );
}

function OpenProject({
  id,
  takeOver,
  onTakeOver,
}: {
  id: string;
  takeOver: boolean;
  onTakeOver: () => void;
}): ReactNode {
  const t = useTranslations("builder");
  const failureText = useFailureText();
  const [opened, setOpened] = useState<{ session?: Session; error?: unknown }>();
  useEffect(() => {
    let isWanted = true;
    const opening = openSession(id, takeOver).then(
      (session) => ({ session, error: undefined }),
      (error: unknown) => ({ session: undefined, error }),
    );
    void opening.then((result) => isWanted && setOpened(result));
    return () => {
      isWanted = false;
      closeSession(opening.then(({ session }) => session));
    };
  }, [id, takeOver]);

  if (!opened) return <Opening />;
  const { session, error } = opened;
  if (!session) return <DeadEnd title={t("cannotOpen")} text={error ? failureText(error) : t("noSuchProject")} />;
  const fallback = (crash: unknown, retry: () => void): ReactNode => (
    <main className="mx-auto max-w-2xl p-6">
      <Crash session={session} error={crash} onRetry={retry} />
    </main>
  );
  return (
    <ErrorBoundary fallback={fallback}>
      <BuilderScreen session={session} onTakeOver={onTakeOver} />
    </ErrorBoundary>
  );
}
