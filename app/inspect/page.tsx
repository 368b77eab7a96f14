export { Inspector as default } from "@/components/inspector/inspector";
