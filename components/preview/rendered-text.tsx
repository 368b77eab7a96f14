import { memo, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { renderMarkdown } from "@/lib/core/syntax/render-markdown";

// Laying out more than this at once would freeze the page.
const mostCharacters = 60_000;

export const RenderedText = memo(function RenderedText({
  text,
  limit = mostCharacters,
}: {
  text: string;
  limit?: number;
}): ReactNode {
  const t = useTranslations("preview");
  return (
    <>
      <div dir="auto" className="prose prose-sm max-w-none [&>:first-child>:first-child]:mt-0">
        {renderMarkdown(text.slice(0, limit)).map((html, index) => (
          <Html key={index} html={html} />
        ))}
      </div>
      {text.length > limit && (
        <p className="mt-4 border-t pt-3 text-sm text-muted">{t("cutShort", { count: limit })}</p>
      )}
    </>
  );
});

const Html = memo(function Html({ html }: { html: string }): ReactNode {
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
});
