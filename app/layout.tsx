import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Studio } from "@/components/workspace/studio";
import "./globals.css";

const base = process.env.STUDIO_BASE_PATH ?? "";

export const metadata: Metadata = {
  description: "Build, check and package Microsoft Copilot Cowork plugins. Your files stay on your computer.",
  icons: `${base}/icon.svg`,
  manifest: `${base}/app.webmanifest`,
  referrer: "no-referrer",
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <Studio>{children}</Studio>
      </body>
    </html>
  );
}
