export { NotFound as default } from "@/components/workspace/not-found";
