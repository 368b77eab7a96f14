export { Importer as default } from "@/components/importer/importer";
