export { BuilderPage as default } from "@/components/builder/builder-page";
